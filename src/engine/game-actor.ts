import { Actor, type AnyActorLogic, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import { copy } from './data.js';
import { roundScoresOf, type Position } from './position.js';
import type { Ruleset } from './ruleset.js';
import type { View } from './view.js';

/** What the actor needs of its game. */
interface Source<V extends View> {
  position(): Position<V>;
  /** Makes the move if it is a legal one. */
  offer(move: unknown): void;
}

/** The position that each of the game's own events led to. Look-alikes from outside are not here. */
const outcomes = new WeakMap<object, AnyMachineSnapshot>();

/**
 * `game.actor`: the game as an XState actor. It shows copies of the chart's snapshots and hands moves to the game,
 * so nothing done to it can change the game behind the log's back.
 */
export class GameActor<V extends View> extends Actor<AnyActorLogic> {
  readonly #source: Source<V>;
  readonly #snapshotOf: (position: Position<V>) => AnyMachineSnapshot;

  constructor(ruleset: Ruleset<V>, source: Source<V>) {
    const { machine } = ruleset;
    const copies = new WeakMap<Position<V>, AnyMachineSnapshot>();
    const snapshotOf = (position: Position<V>): AnyMachineSnapshot => {
      if (!copies.has(position)) {
        const context = { ...copy(position.state), roundScores: roundScoresOf(ruleset, position) };
        copies.set(position, machine.resolveState({ value: position.snapshot.value, context }));
      }
      return copies.get(position)!;
    };
    const logic: AnyActorLogic = {
      config: machine.config,
      getInitialSnapshot: () => snapshotOf(source.position()),
      getPersistedSnapshot: () => machine.getPersistedSnapshot(snapshotOf(source.position())),
      transition(snapshot, event, { defer }) {
        const outcome = outcomes.get(event);
        outcomes.delete(event);
        // Another actor's `sendTo` does not come through `send`.
        if (!outcome) defer(() => source.offer(event));
        return outcome ?? snapshot;
      },
    };
    super(logic, { src: machine });
    this.#source = source;
    this.#snapshotOf = snapshotOf;
    this.start();
  }

  /** It keeps Vue's proxies away, as the game's own does. */
  get [Symbol.toStringTag](): string {
    return 'GameActor';
  }

  /** Tells subscribers and inspectors of a change. */
  show(event: AnyEventObject, position: Position<V>): void {
    outcomes.set(event, this.#snapshotOf(position));
    super.send(event);
  }

  override send(event: unknown): void {
    this.#source.offer(event);
  }

  override getSnapshot(): AnyMachineSnapshot {
    return this.#snapshotOf(this.#source.position());
  }

  /** It lives as long as the game does. */
  override stop(): this {
    return this;
  }
}
