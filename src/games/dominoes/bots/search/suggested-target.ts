import { filled, keyOf, randomAt, range, shuffled, sum } from 'pipworks/kit/rules';
import { idOf, restOfSet } from 'pipworks/kit/tiles';
import type { DominoOptions } from '../../rules/options.js';
import { variantOf } from '../../rules/variants/variants.js';
import { playOut } from './playout.js';
import { FastTable } from './fast-table.js';

const HANDS_TRIED = 60;
/** The share of first hands that must reach the target, for it to be too low. */
const TOO_OFTEN = 0.2;
/** A suggested target is the best score of about this many hands. */
const HANDS_IN_A_MATCH = 3;

/** The best score in each of some first hands, played out quickly with no target to stop them. */
function bestScores(given: DominoOptions): number[] {
  const options = { ...given, target: null, slowFinish: false };
  const { players, handSize, set } = options;
  const tiles = restOfSet(set, variantOf(options).leftOut(options)).map(idOf);
  const holders = range(players * handSize).map((place) => place % players);
  const none = filled(players, 0);
  const stock = tiles.length - holders.length;
  const table = new FastTable(
    { options, round: 1, seat: 0, scores: none, hand: [], stock, line: [], history: [] },
    none,
  );
  const random = randomAt(keyOf('target'), 0);
  return range(HANDS_TRIED).map(() => {
    table.reset(shuffled(tiles, random), holders);
    playOut(table, 0, undefined, random);
    return Math.max(...table.scores);
  });
}

/** A round figure to play to, where one hand would often end the match. */
export function suggestedTarget(options: DominoOptions): number | undefined {
  const { target } = options;
  if (target === null) return undefined;
  const scores = bestScores(options);
  if (scores.filter((score) => score >= target).length < TOO_OFTEN * HANDS_TRIED) return undefined;
  const least = Math.max((HANDS_IN_A_MATCH * sum(scores)) / HANDS_TRIED, Math.max(...scores) + 1);
  const step = least > 1000 ? 500 : least > 300 ? 100 : least > 50 ? 50 : 5;
  const suggested = Math.min(Math.ceil(least / step) * step, variantOf(options).mostTarget);
  return suggested > target ? suggested : undefined;
}
