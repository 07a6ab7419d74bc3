import { copy } from '../data.js';
import { keyOf, pick, randomAt, STREAM, type Random } from '../random.js';
import type { Ruleset } from '../ruleset.js';
import type { Level } from '../seats.js';
import { runSliced } from './slices.js';
import type { MoveOf, View } from '../view.js';

const MEDIUM_EFFORT = 0.04;

/** Bots get a generator of their own, and never the seed from which the deal could be worked out. */
export function botRandom(view: View, seed: string): Random {
  return randomAt(keyOf(seed), STREAM.bot, view.round, view.history.length, view.seat ?? 0);
}

/** `chooseMove`, for a caller whose arguments need no checks. */
export async function botMove<V extends View>(
  ruleset: Ruleset<V>,
  view: V,
  level: Level,
  seed: string,
  signal?: AbortSignal,
): Promise<MoveOf<V>> {
  if (view.legalMoves.length === 1) return copy(view.legalMoves[0]);
  const random = botRandom(view, seed);
  if (level === 'easy') return copy(ruleset.easy?.(view, random) ?? pick(view.legalMoves, random));
  if (level === 'medium' && ruleset.medium) return copy(ruleset.medium(view, random));
  const solver = await ruleset.solver();
  if (level === 'hard' && solver.choose) return copy(await runSliced(solver.choose(view, random), signal));
  return copy(
    (await runSliced(solver.analyse(view, random, level === 'hard' ? 1 : MEDIUM_EFFORT), signal))[0].move,
  );
}
