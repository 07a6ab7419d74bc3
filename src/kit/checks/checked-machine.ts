import {
  StateMachine,
  type AnyActorScope,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import { messageOf, quote } from '../../engine/errors.js';
import { badDefinition } from './parts.js';

/** Holds a new game's statechart to what a log can replay: it comes to rest, and nothing but a move sets it going. */

/** Eventless transitions and raised events in one move. XState keeps a snapshot of each until the move ends. */
const MOST_STEPS = 2000;

export const ONLY_MOVES = 'A save holds only moves, so nothing else may change the state';

export interface BuiltInAction {
  type?: string;
  delay?: unknown;
}

/** The name of an action of XState's that acts after its move, or through another actor. */
export function forbiddenIn({ type, delay }: BuiltInAction = {}): string | undefined {
  if (type === 'xstate.raise' && delay !== undefined) return 'a delayed "raise"';
  return { 'xstate.sendTo': '"sendTo"', 'xstate.spawnChild': '"spawnChild"' }[type as string];
}

/** A copy of the machine. `id` is its ruleset's. */
export function checkedMachine(id: string, { config, implementations }: AnyStateMachine): AnyStateMachine {
  const most = Number.isFinite(config.options?.maxIterations) ? config.options!.maxIterations! : MOST_STEPS;
  const machine: AnyStateMachine = new StateMachine(
    { ...config, options: { ...config.options, maxIterations: most } },
    implementations,
  );

  const fault = (what: string, cause?: unknown): TypeError =>
    badDefinition(`The chart of ${quote(id)} ${what}.`, 'machine', cause);

  const explained = (error: unknown): unknown =>
    messageOf(error).startsWith('Infinite loop')
      ? fault(`had not come to rest after ${most} steps. Look for a loop of "always" or "raise"`, error)
      : error;

  const checked = (snapshot: AnyMachineSnapshot): AnyMachineSnapshot => {
    if (snapshot.status === 'error') throw snapshot.error;
    if (Object.keys(snapshot.children).length) throw fault(`spawns an actor. ${ONLY_MOVES}`);
    return snapshot;
  };

  const scopes = new WeakMap<AnyActorScope, AnyActorScope>();
  const watched = (scope: AnyActorScope): AnyActorScope => {
    if (!scopes.has(scope)) scopes.set(scope, watchedScope(scope, fault));
    return scopes.get(scope)!;
  };

  const step = (work: () => AnyMachineSnapshot): AnyMachineSnapshot => {
    try {
      return checked(work());
    } catch (error) {
      throw explained(error);
    }
  };

  const { transition, getInitialSnapshot } = machine;
  machine.getInitialSnapshot = (scope, input) => step(() => getInitialSnapshot(watched(scope), input));
  machine.transition = (from, event: AnyEventObject, scope) =>
    step(() => transition(from, event, watched(scope)));
  return machine;
}

/** Every action goes through its actor's scope, those that `enqueueActions` makes too, and gets its `self` from there. */
function watchedScope(scope: AnyActorScope, fault: (what: string) => Error): AnyActorScope {
  let isActing = false;
  const send = (): void => {
    const error = fault(`calls "self.send". ${ONLY_MOVES}`);
    if (isActing) throw error;
    // From a timer, an error would have nobody to catch it.
    console.error(`pipworks: ${error.message}`);
  };
  return {
    ...scope,
    self: new Proxy(scope.self, { get: (self, name) => (name === 'send' ? send : Reflect.get(self, name)) }),
    actionExecutor(action) {
      const { type, params, exec } = action as typeof action & { exec?: (...given: unknown[]) => void };
      const forbidden = forbiddenIn({ type, delay: (params as BuiltInAction | undefined)?.delay });
      if (forbidden) throw fault(`runs ${forbidden}. ${ONLY_MOVES}`);
      const act = (...given: unknown[]): void => {
        isActing = true;
        try {
          exec?.(...given);
        } finally {
          isActing = false;
        }
      };
      scope.actionExecutor({ ...action, exec: act });
    },
  };
}
