import {
  createActor,
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type StateValue,
} from 'xstate';
import { isRecord } from './data.js';
import { findMove, type Position } from './moves.js';
import type { Input, MoveOf, Played, Ruleset, View } from './ruleset.js';

export interface Entry<V extends View> extends Played<MoveOf<V>> {
  /** How many moves the seat had to choose from. */
  choices: number;
}

/** What `subscribe` reports. */
export type Change<V extends View = View> =
  { type: 'move'; seat: number; move: MoveOf<V> } | { type: 'undo' } | { type: 'redo' };

/** Undo replays from the nearest kept snapshot, so that a long match does not keep one for every move. */
const MOVES_PER_CHECKPOINT = 32;

function innermost(value: StateValue): string {
  return typeof value === 'string' ? value : innermost(Object.values(value)[0]!);
}

/**
 * The statechart's actor and the log of its moves, held together. Moves are checked and logged
 * inside the actor's own transition, so nothing sent to it can bypass the log, and the same actor
 * lives through undo and redo.
 */
export class Timeline<V extends View> {
  readonly actor: AnyActor;
  /** The moves made, followed by those that redo would bring back. */
  readonly log: Entry<V>[] = [];
  /** How many of them are made. */
  length = 0;

  readonly #ruleset: Ruleset<V>;
  readonly #checkpoints: AnyMachineSnapshot[] = [];
  /** Events that this class made, with the move each goes to. Look-alikes from outside are ignored. */
  readonly #jumps = new WeakMap<object, number>();
  readonly #onChange: (change: Change<V>) => void;
  #snapshot: AnyMachineSnapshot;
  #position?: Position<MoveOf<V>>;

  constructor(ruleset: Ruleset<V>, input: Input<V['options']>, onChange: (change: Change<V>) => void) {
    this.#onChange = onChange;
    this.#ruleset = ruleset;
    const { machine } = ruleset;
    const logic = Object.create(machine) as AnyStateMachine;
    logic.transition = (snapshot, event, scope): AnyMachineSnapshot => {
      const next = this.#step(event, (from, move) => machine.transition(from, move, scope));
      if (!next) return snapshot;
      this.#position = undefined;
      return (this.#snapshot = next);
    };
    this.actor = createActor(logic, { input }).start();
    // XState acts on its own events, and on `stop`, outside the transition. Either would end the game unlogged.
    const { send } = this.actor;
    this.actor.send = (event): void => {
      if (isRecord(event) && !String(event.type).startsWith('xstate.')) send(event);
    };
    this.actor.stop = (): AnyActor => this.actor;
    this.#snapshot = this.actor.getSnapshot() as AnyMachineSnapshot;
  }

  get position(): Position<MoveOf<V>> {
    if (!this.#position) {
      const state = this.#snapshot.context;
      const phase = innermost(this.#snapshot.value);
      const legal =
        phase === 'over'
          ? []
          : phase === 'scored'
            ? [{ type: 'continue' }]
            : this.#ruleset.legalMoves(state, phase);
      this.#position = { state, phase, legal };
    }
    return this.#position;
  }

  /** Goes back or forward to where `length` moves of the log are made. */
  goTo(length: number): void {
    const event = { type: length < this.length ? 'undo' : 'redo' };
    this.#jumps.set(event, length);
    this.actor.send(event);
  }

  #step(
    event: object,
    apply: (from: AnyMachineSnapshot, move: MoveOf<V>) => AnyMachineSnapshot,
  ): AnyMachineSnapshot | undefined {
    const target = this.#jumps.get(event);
    if (target !== undefined) {
      this.#jumps.delete(event);
      if (target > this.log.length) return undefined;
      const checkpoint = Math.min(Math.floor(target / MOVES_PER_CHECKPOINT), this.#checkpoints.length - 1);
      this.#onChange({ type: target < this.length ? 'undo' : 'redo' });
      this.length = target;
      return this.log
        .slice(checkpoint * MOVES_PER_CHECKPOINT, target)
        .reduce((snapshot, { move }) => apply(snapshot, move), this.#checkpoints[checkpoint]);
    }

    const { state, legal } = this.position;
    const move = findMove(this.#ruleset, this.position, event);
    if (!move) return undefined;
    const next = apply(this.#snapshot, move);
    const checkpoint = Math.floor(this.length / MOVES_PER_CHECKPOINT);
    this.#checkpoints.length = checkpoint + 1;
    if (this.length % MOVES_PER_CHECKPOINT === 0) this.#checkpoints[checkpoint] = this.#snapshot;
    this.log.length = this.length++;
    this.log.push({ seat: state.turn, move, choices: legal.length });
    this.#onChange({ type: 'move', seat: state.turn, move });
    return next;
  }
}
