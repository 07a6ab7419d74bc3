import { sum } from '../../engine/data.js';
import type { End } from '../../games/dominoes/line.js';
import type { DominoOptions } from '../../games/dominoes/options.js';
import { variantOf } from '../../games/dominoes/variants.js';
import type { Say } from '../../locales/speaker.js';
import { nameNumber } from '../tiles/words.js';

export function nameEnd(say: Say, end: End, pips: number): string {
  return say(`end.${end}`, { number: nameNumber(say, pips) });
}

/** `6 + 4 − 3 = 7`, or the one figure where there is nothing to add. */
export function writeSum(terms: readonly number[]): string {
  const written = terms.join(' + ').replaceAll('+ -', '− ');
  return terms.length > 1 ? `${written} = ${String(sum(terms)).replace('-', '−')}` : written;
}

/** Why a play scored, from the halves at the ends. */
export function whyScored(say: Say, options: DominoOptions, counts: readonly number[]): string {
  if (variantOf(options).inPlay!.byTotal) return say('ends.total', { sum: writeSum(counts) });
  return say(counts.length > 2 ? 'header.triple' : 'header.double');
}
