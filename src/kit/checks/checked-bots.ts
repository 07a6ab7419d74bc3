import { BotError, messageOf, quote } from '../../engine/errors.js';
import { findMove } from '../../engine/moves.js';
import { inTime, LONGEST_WAIT_MS, TOO_LATE } from '../../engine/bots/own-bot.js';
import type { Random } from '../../engine/random.js';
import type { Focus, Ruleset, Solver } from '../../engine/ruleset.js';
import type { Sliced } from '../../engine/bots/slices.js';
import type { Analysis, Move, View } from '../../engine/view.js';

/** Whatever a new game's bots do, each call ends, with a legal move or with a `BotError` that names the bot. */

type Rules = Pick<Ruleset, 'id' | 'normaliseMove'>;
type Bot = (view: View, random: Random) => Move;

/** For a solver that yields without working, whose time would be slow to add up. */
const MOST_SLICES = 2_000_000;
const SECONDS = `${LONGEST_WAIT_MS / 1000} seconds`;

function failure({ id }: Rules, who: string, what: string, cause?: unknown): BotError {
  return new BotError(`The ${who} of ${quote(id)} ${what.replace(/\.$/, '')}.`, { cause });
}

function blamed<Result>(rules: Rules, who: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof BotError
      ? error
      : failure(rules, who, `threw an error: ${messageOf(error)}`, error);
  }
}

function legalAs(rules: Rules, who: string, view: View, given: unknown): Move {
  const move = findMove(rules, { legal: view.legalMoves, state: view }, given);
  if (move) return move;
  // Nobody waits for it, so nobody would catch its failure.
  if (given instanceof Promise) given.catch(() => undefined);
  const returned = given instanceof Promise ? 'a promise' : quote(given);
  throw failure(rules, who, `must return one of view.legalMoves, and returned ${returned}`);
}

export function checkedBot(rules: Rules, level: string, bot: Bot): Bot {
  const who = `${level} bot`;
  return (view, random) => blamed(rules, who, () => legalAs(rules, who, view, bot(view, random)));
}

/** Only the time inside the work counts against `mostMs`, as it takes turns with other work, and a hidden page sleeps. */
function* bounded<Result>(
  rules: Rules,
  who: string,
  start: () => Sliced<Result>,
  mostMs: number,
): Sliced<Result> {
  const work = blamed(rules, who, start);
  if (!(Symbol.iterator in Object(work)) || !work.next)
    throw failure(rules, who, 'must work as a generator: function*');
  for (let slices = 0, spent = 0; spent <= mostMs; slices++) {
    if (slices > MOST_SLICES) throw failure(rules, who, `gave no answer in ${MOST_SLICES} steps`);
    const began = performance.now();
    const step = blamed(rules, who, () => work.next());
    if (step.done) return step.value;
    spent += performance.now() - began;
    yield;
  }
  throw failure(rules, who, `gave no answer within ${SECONDS}`);
}

function boundedSolver(rules: Rules, who: string, solver: Solver<View>, mostMs: number): Solver<View> {
  function* analyse(view: View, random: Random, effort?: number, focus?: Focus<Move>): Sliced<Analysis[]> {
    const values = yield* bounded(rules, who, () => solver.analyse(view, random, effort, focus), mostMs);
    if (!Array.isArray(values) || !values.length)
      throw failure(rules, who, `must give each legal move with its value, and gave ${quote(values)}`);
    return values.map((each) => ({ ...each, move: legalAs(rules, who, view, each?.move) }));
  }
  function* choose(view: View, random: Random): Sliced<Move> {
    return legalAs(rules, who, view, yield* bounded(rules, who, () => solver.choose!(view, random), mostMs));
  }
  const stake = (view: View): number => blamed(rules, who, () => solver.stake!(view));
  return { analyse, ...(solver?.choose && { choose }), ...(solver?.stake && { stake }) };
}

/** Without `isOwn` it is the kit's search, which counts its own steps, and fails to load only where the network does. */
export function checkedSolver(rules: Rules, load: Ruleset['solver'], isOwn: boolean): Ruleset['solver'] {
  const who = isOwn ? 'solver' : 'search bot';
  /** Whether a load has run out of time, and is still under way. Waiting for it again would hold every turn up. */
  let isOverdue = false;
  return async () => {
    const late = (): BotError => failure(rules, who, `did not load within ${SECONDS}`);
    if (isOverdue) throw late();
    const loading = Promise.resolve()
      .then(load)
      .catch((error) => {
        throw isOwn ? failure(rules, who, `failed to load: ${messageOf(error)}`, error) : error;
      })
      .finally(() => {
        isOverdue = false;
      });
    const solver = await inTime(loading);
    if (solver !== TOO_LATE)
      return boundedSolver(rules, who, solver as Solver<View>, isOwn ? LONGEST_WAIT_MS : Infinity);
    isOverdue = true;
    throw late();
  };
}
