import { Chart } from './chart.js';
import { checkpointOf, positionAt, type Checkpoint, type Position } from './position.js';
import type { Input, Ruleset } from './ruleset.js';
import type { MoveOf, Played, View } from './view.js';

export interface Entry<V extends View> extends Played<MoveOf<V>> {
  /** How many moves the seat had to choose from. */
  choices: number;
}

/** Undo replays from the nearest checkpoint, so that a long match does not keep a snapshot for every move. */
const MOVES_PER_CHECKPOINT = 32;

/** The log of a game's moves, and the position at any point of it. */
export class Timeline<V extends View> {
  /** The moves made, followed by those that redo would bring back. */
  readonly log: Entry<V>[] = [];
  /** How many of them are made. */
  length = 0;
  position: Position<V>;

  readonly #ruleset: Ruleset<V>;
  readonly #chart: Chart;
  readonly #checkpoints: Checkpoint[];
  #peeked?: { from: Position<V>; move: MoveOf<V>; to: Position<V> };

  constructor(ruleset: Ruleset<V>, input: Input<V['options']>) {
    this.#ruleset = ruleset;
    this.#chart = new Chart(ruleset.machine, input);
    this.#checkpoints = [checkpointOf(this.#chart.initial)];
    this.position = positionAt(ruleset, this.#checkpoints[0]);
  }

  /** Where one of the position's legal moves would lead. If that move is made next, it is not worked out again. */
  peek(move: MoveOf<V>): Position<V> {
    const from = this.position;
    if (this.#peeked?.from !== from || this.#peeked.move !== move)
      this.#peeked = { from, move, to: positionAt(this.#ruleset, this.#after(from, move)) };
    return this.#peeked.to;
  }

  /** Makes one of the position's legal moves, and drops what could have been redone. If it throws, nothing has changed. */
  append(move: MoveOf<V>): Entry<V> {
    const { state, legal } = this.position;
    this.position = this.peek(move);
    this.#peeked = undefined;

    const entry = { seat: state.turn, move, choices: legal.length };
    this.log.length = this.length;
    this.#checkpoints.length = Math.floor(this.length / MOVES_PER_CHECKPOINT) + 1;
    this.log.push(entry);
    this.length++;
    if (this.length % MOVES_PER_CHECKPOINT === 0) this.#checkpoints.push(this.position);
    return entry;
  }

  /** Goes back or forward to where `length` moves of the log are made. */
  goTo(length: number): void {
    const nearest = Math.floor(length / MOVES_PER_CHECKPOINT);
    const moves = this.log.slice(nearest * MOVES_PER_CHECKPOINT, length);
    const reached = moves.reduce((before, { move }) => this.#after(before, move), this.#checkpoints[nearest]);
    this.position = positionAt(this.#ruleset, reached);
    this.length = length;
  }

  #after(before: Checkpoint, move: MoveOf<V>): Checkpoint {
    return checkpointOf(this.#chart.next(before.snapshot, move), before.sheet);
  }
}
