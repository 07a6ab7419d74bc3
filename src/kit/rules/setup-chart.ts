import { assign, createMachine, type setup } from 'xstate';
import type { Input, State } from '../../engine/ruleset.js';

type MoveIn<S extends State> = S['history'][number]['move'];

/** As a method's type, it lets a rule name the one move that the chart hands to it. */
type Rule<S extends State, Result> = { rule(state: S, move: MoveIn<S>): Result }['rule'];

interface ChartRules<S extends State, Guard extends string, Action extends string> {
  /** Only for its type: `{} as MyState`. */
  state: S;
  guards: Record<Guard, Rule<NoInfer<S>, boolean>>;
  /** Each returns the fields of the state that it changes. */
  actions: Record<Action, Rule<NoInfer<S>, Partial<NoInfer<S>>>>;
}

type None = Record<never, never>;

type ChartSetup<S extends State, Guard extends string, Action extends string> = Pick<
  ReturnType<
    typeof setup<
      S,
      MoveIn<S>,
      None,
      None,
      Record<Action, undefined>,
      Record<Guard, undefined>,
      never,
      string,
      Input<S['options']>
    >
  >,
  'createMachine'
>;

type Args = { context: never; event: never };

function wrapEach<From, To>(rules: Record<string, From>, wrap: (rule: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, wrap(rule)]));
}

/** XState's `setup`, for guards and actions that are plain functions of the state and the move. */
export function setupChart<S extends State, Guard extends string, Action extends string>(
  rules: ChartRules<S, Guard, Action>,
): ChartSetup<S, Guard, Action> {
  const call =
    (rule: Rule<S, unknown>) =>
    ({ context, event }: Args) =>
      rule(context, event);
  const implementations = {
    guards: wrapEach(rules.guards, call),
    actions: wrapEach(rules.actions, (rule) => assign(call(rule) as never)),
  };
  return { createMachine: (config: never) => createMachine(config, implementations as never) } as never;
}
