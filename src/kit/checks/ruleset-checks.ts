import type { AnyStateMachine } from 'xstate';
import { isRecord } from '../../engine/data.js';
import { quote } from '../../engine/errors.js';
import { statesOf } from '../../engine/bots/imagine.js';
import { forbiddenIn, ONLY_MOVES, type BuiltInAction } from './checked-machine.js';
import { checkOptions } from './option-checks.js';
import { checkShape, failing, functions, type Fail, type Shape } from './parts.js';

/** What can be told of a ruleset's parts without playing. */

const PARTS: Shape = {
  id: 'text',
  options: 'an object',
  machine: 'an object',
  ...functions('legalMoves view'),
  hasHiddenHands: 'true or false',
  ...functions(
    'hasTeams isLowBest startingScore resolve seatsNeeded readScript whyNot normaliseMove signature',
  ),
  ...functions('easy medium solver imagine'),
  leastNamed: 'a whole number',
  pacing: 'an object',
  notation: 'an object',
  rules: 'a whole number',
  migrations: 'an object',
};

const PACING: Shape = { ...functions('pause mayBluff isRoutine timeout needsHand'), forced: 'a list' };

/** A table has no more faces and colours. */
const MOST_PLAYERS = 10;

/** Those that `enqueueActions` or `assign` make cannot be seen here. They are refused when they run. */
function checkActions({ root, implementations }: AnyStateMachine, fail: Fail): void {
  for (const { key, entry, exit, initial, always = [], transitions, type } of statesOf(root)) {
    const arrows = [
      ...always,
      ...[...transitions.values()].flat(),
      ...(type === 'compound' ? [initial] : []),
    ];
    for (const action of [...entry, ...exit, ...arrows.flatMap(({ actions }) => actions)]) {
      const name = typeof action === 'string' ? action : isRecord(action) && String(action.type);
      const forbidden = forbiddenIn(
        (name ? implementations.actions[name] : action) as BuiltInAction | undefined,
      );
      if (forbidden) fail('machine', `has ${forbidden} in ${quote(key)}. ${ONLY_MOVES}`);
    }
  }
}

function checkMachine(machine: AnyStateMachine, fail: Fail): void {
  const { root } = machine;
  if (!root?.states) fail('machine', 'must be a statechart, from XState’s createMachine');
  const states = statesOf(root);
  for (const { key, after, invoke, type, parent } of states) {
    if (after.length || invoke.length)
      fail('machine', `has "after" or "invoke" in ${quote(key)}. ${ONLY_MOVES}`);
    if (type === 'final' && parent === root)
      fail(
        'machine',
        `has the final state ${quote(key)}. Leave its type out, as the last move can still be undone`,
      );
  }
  checkActions(machine, fail);
  if (!states.some(({ meta }) => meta?.phase === 'over'))
    fail('machine', "has no state with meta: { phase: 'over' }");
}

export function checkRulesetParts(parts: unknown): void {
  const id = isRecord(parts) && parts.id;
  const fail: Fail = failing(typeof id === 'string' ? `the ruleset ${quote(id)}` : 'a ruleset');
  if (!isRecord(parts)) fail('parts', `must be an object, not ${quote(parts)}`);
  checkShape(parts, PARTS, ['id', 'options', 'machine', 'legalMoves', 'view'], fail);
  checkShape((parts.pacing ?? {}) as Record<string, unknown>, PACING, [], fail, 'pacing.');
  if (!/^[a-z][a-z\d-]{0,39}$/.test(id as string))
    fail('id', 'must be up to 40 small letters, figures and hyphens');
  const options = parts.options as Record<string, { type?: string; min: number; max: number } | undefined>;
  checkOptions('options', options, fail);
  const { players } = options;
  if (players?.type !== 'integer' || players.min < 1 || players.max > MOST_PLAYERS)
    fail(
      'options.players',
      `must be like { type: 'integer', min: 2, max: 4, default: 2 }, from 1 to ${MOST_PLAYERS}`,
    );
  checkMachine(parts.machine as AnyStateMachine, fail);
}
