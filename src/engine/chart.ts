import { createActor, type AnyActor, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate';
import { quote } from './errors.js';
import type { Move } from './view.js';

/** The public phase is what a state says it is, so that states can be renamed and regrouped freely. */
export function phaseOf(snapshot: AnyMachineSnapshot): string {
  for (const meta of Object.values<{ phase?: string } | undefined>(snapshot.getMeta())) {
    if (meta?.phase) return meta.phase;
  }
  throw new Error(`The chart has come to rest in ${quote(snapshot.value)}, which has no meta.phase.`);
}

/**
 * Takes a statechart from one snapshot to the next. An actor does that several times faster than XState's pure
 * `transition`, so one is kept for as long as each step starts where the last one ended. Nothing else can reach it.
 */
export class Chart {
  readonly initial: AnyMachineSnapshot;

  readonly #machine: AnyStateMachine;
  #actor: AnyActor;

  constructor(machine: AnyStateMachine, input: unknown) {
    this.#machine = machine;
    this.#actor = this.#start({ input });
    this.initial = this.#snapshot();
  }

  /** @throws if the chart has no transition for the move, or if a guard or an action throws. */
  next(from: AnyMachineSnapshot, move: Move): AnyMachineSnapshot {
    if (!from.can(move)) {
      throw new Error(
        `The rules allow ${quote(move)}, but their chart does not take it in ${quote(from.value)}.`,
      );
    }
    if (from !== this.#actor.getSnapshot()) {
      const { value, context, historyValue } = from;
      this.#actor = this.#start({ snapshot: this.#machine.resolveState({ value, context, historyValue }) });
    }
    this.#actor.send(move);
    return this.#snapshot();
  }

  #start(options: { input: unknown } | { snapshot: AnyMachineSnapshot }): AnyActor {
    const actor = createActor(this.#machine, options);
    // An error is thrown to the caller. With no listener here, XState would report it a second time.
    actor.subscribe({ error: () => undefined });
    return actor.start();
  }

  #snapshot(): AnyMachineSnapshot {
    const snapshot: AnyMachineSnapshot = this.#actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    return snapshot;
  }
}
