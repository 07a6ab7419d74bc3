import { botMove, botRandom } from './bot-move.js';
import { copy } from '../data.js';
import { badArgument, either, quote } from '../errors.js';
import { checkRuleset } from '../is-ruleset.js';
import { freshSeed } from '../random.js';
import type { Ruleset } from '../ruleset.js';
import { LEVELS, type Level } from '../seats.js';
import { checkSeed } from '../setup.js';
import { runSliced } from './slices.js';
import type { Analysis, MoveOf, View } from '../view.js';

export interface Thinking {
  /** The same view and seed give the same answer, on any machine. */
  seed?: string | number;
  signal?: AbortSignal;
}

function checkOnTurn(view: View): void {
  if (!Array.isArray(view?.legalMoves))
    throw badArgument(TypeError, `Expected game.view(seat), not ${quote(view)}.`);
  if (view.turn === null) throw badArgument(RangeError, 'There is no move to choose: the game is over.');
  if (view.seat !== view.turn) {
    throw badArgument(
      RangeError,
      `There is no move to choose in this view: use game.view(${view.turn}), the seat on turn.`,
    );
  }
}

export function checkLevel(level: Level): void {
  if (!LEVELS.includes(level))
    throw badArgument(RangeError, `A level is ${either(LEVELS)}, not ${quote(level)}.`);
}

/** A bot's move for the seat whose view this is. The view is all that it knows. */
export async function chooseMove<V extends View>(
  ruleset: Ruleset<V>,
  view: V,
  thinking: Thinking & { level?: Level } = {},
): Promise<MoveOf<V>> {
  checkRuleset(ruleset);
  if (typeof thinking !== 'object')
    throw badArgument(TypeError, `Expected { level: 'hard' } or the like, not ${quote(thinking)}.`);
  const { level = 'medium', seed, signal } = thinking;
  signal?.throwIfAborted();
  checkLevel(level);
  checkOnTurn(view);
  return botMove(ruleset, view, level, checkSeed(seed ?? freshSeed()), signal);
}

/** Every legal move in the view with what it is worth, best first. */
export async function analyse<V extends View, A extends Analysis<MoveOf<V>>>(
  ruleset: Ruleset<V, A>,
  view: V,
  { seed = 0, signal }: Thinking = {},
): Promise<A[]> {
  checkRuleset(ruleset);
  signal?.throwIfAborted();
  if (view?.turn === null) return [];
  checkOnTurn(view);
  const solver = await ruleset.solver();
  return copy(await runSliced(solver.analyse(view, botRandom(view, checkSeed(seed))), signal));
}
