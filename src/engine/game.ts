import type { AnyActorRef } from 'xstate';
import { copy } from './data.js';
import { badArgument, quote } from './errors.js';
import { GameActor } from './game-actor.js';
import { findMove, illegalMove } from './moves.js';
import { viewOf, type Position } from './position.js';
import { keyOf, type Key } from './random.js';
import type { Ruleset } from './ruleset.js';
import type { Seat } from './seats.js';
import type { Setup } from './setup.js';
import { Timeline, type Entry } from './timeline.js';
import type { Change, MoveOf, Script, View } from './view.js';

export const SAVE_FORMAT = 1;

/** A whole game as plain JSON. Restoring replays the moves. */
export interface SavedGame<V extends View = View> {
  format: number;
  ruleset: string;
  /** The version of the ruleset. */
  rules: number;
  options: V['options'];
  seed: string;
  script?: Script;
  seats?: Seat[];
  moves: MoveOf<V>[];
}

type Watcher<V extends View> = (change: Change<V>, position: Position<V>) => void;

/** One game in progress. All that it hands out is a copy, which the caller may keep or change. */
export class Game<V extends View = View> {
  /** @internal */
  readonly setup: Setup<V['options']>;
  /** @internal */
  readonly seed: string;
  /** @internal How many moves set the position up. Undo does not go back into them. */
  floor = 0;

  readonly #ruleset: Ruleset<V>;
  readonly #timeline: Timeline<V>;
  readonly #watchers = new Map<object, Watcher<V>>();
  readonly #unreported: Parameters<Watcher<V>>[] = [];
  #actor?: GameActor<V>;

  /** @internal */
  constructor(ruleset: Ruleset<V>, setup: Setup<V['options']>, seed: string, key: Key = keyOf(seed)) {
    this.#ruleset = ruleset;
    this.setup = setup;
    this.seed = seed;
    this.#timeline = new Timeline(ruleset, {
      options: setup.options,
      key,
      script: setup.script ?? {},
    });
  }

  /** @internal Vue wraps plain objects in a proxy, which cannot reach private fields. It leaves a tagged one alone. */
  get [Symbol.toStringTag](): string {
    return 'Game';
  }

  /** The XState actor, to watch and inspect. A legal move sent to it is logged; anything else is ignored. */
  get actor(): AnyActorRef {
    this.#actor ??= new GameActor(this.#ruleset, {
      position: () => this.position,
      offer: (move) => this.#tryMove(move),
    });
    return this.#actor;
  }

  /** What `seat` may know; with no seat, what a spectator sees. */
  view(seat: number | null = null): V {
    const { players } = this.setup.options;
    if (seat !== null && !(Number.isInteger(seat) && seat >= 0 && seat < players)) {
      throw badArgument(RangeError, `There is no seat ${quote(seat)}: the seats are 0 to ${players - 1}.`);
    }
    return viewOf(this.#ruleset, this.position, seat);
  }

  /** The moves of the seat on turn; empty only when the game is over. */
  legalMoves(): MoveOf<V>[] {
    return copy(this.position.legal);
  }

  /** @throws IllegalMoveError, and changes nothing, if the rules do not allow the move now. */
  play(move: MoveOf<V>): void {
    if (!this.#tryMove(move)) throw illegalMove(this.#ruleset, this.position, move);
  }

  /** Takes back one move. False if there is none. */
  undo(): boolean {
    return this.goTo(this.#timeline.length - 1);
  }

  /** Makes again the move last taken back. False if there is none. */
  redo(): boolean {
    return this.goTo(this.#timeline.length + 1);
  }

  /** Calls `listener` after each move, undo and redo. Returns a function that stops it. */
  subscribe(listener: (change: Change<V>) => void): () => void {
    return this.watch((change) => listener(change), listener);
  }

  /** @internal Like `subscribe`, with the position that each change led to: an earlier listener may have moved on since. */
  watch(watcher: Watcher<V>, key: object = watcher): () => void {
    this.#watchers.set(key, watcher);
    return () => void this.#watchers.delete(key);
  }

  /** Every move so far. */
  history(): MoveOf<V>[] {
    return this.log.slice(0, this.length).map(({ move }) => copy(move));
  }

  save(): SavedGame<V> {
    const { id, rules } = this.#ruleset;
    const { options, ...extras } = copy(this.setup);
    return {
      format: SAVE_FORMAT,
      ruleset: id,
      rules,
      options,
      seed: this.seed,
      ...extras,
      moves: this.history(),
    };
  }

  /** @internal */
  get position(): Position<V> {
    return this.#timeline.position;
  }

  /** @internal The moves made, followed by those that redo would bring back. */
  get log(): readonly Entry<V>[] {
    return this.#timeline.log;
  }

  /** @internal How many moves are made. */
  get length(): number {
    return this.#timeline.length;
  }

  /** @internal Where a move would lead, without making it. @throws as `play` does. */
  peek(move: MoveOf<V>): Position<V> {
    const legal = findMove(this.#ruleset, this.position, move);
    if (!legal) throw illegalMove(this.#ruleset, this.position, move);
    return this.#timeline.peek(legal);
  }

  /** @internal Undoes or redoes, in one step, until `length` moves are made. */
  goTo(length: number): boolean {
    const isInLog = Number.isInteger(length) && length >= this.floor && length <= this.log.length;
    if (!isInLog || length === this.length) return false;
    const type = length < this.length ? 'undo' : 'redo';
    this.#timeline.goTo(length);
    this.#report({ type });
    return true;
  }

  #tryMove(given: unknown): boolean {
    const legal = findMove(this.#ruleset, this.position, given);
    if (!legal) return false;
    const { seat, move } = this.#timeline.append(legal);
    this.#report({ type: 'move', seat, move });
    return true;
  }

  /** A move that a listener makes is made at once, and reported when all have heard of the one before. */
  #report(change: Change<V>): void {
    const queue = this.#unreported;
    queue.push([change, this.position]);
    if (queue.length > 1) return;
    try {
      for (const [next, position] of queue) this.#tell(next, position);
    } finally {
      queue.length = 0;
    }
  }

  #tell(change: Change<V>, position: Position<V>): void {
    this.#actor?.show(copy(change.type === 'move' ? change.move : change), position);
    for (const watcher of [...this.#watchers.values()]) {
      try {
        watcher(copy(change), position);
      } catch (error) {
        // As with DOM events: one listener's fault stops neither the others nor the game.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
