import { range } from '../../engine/data.js';
import { randomAt, shuffled, STREAM } from '../../engine/random.js';
import type { Input } from '../../engine/ruleset.js';
import type { Options } from '../../engine/view.js';
import { restOfSet } from './tiles.js';

export interface Deal {
  hands: string[][];
  stock: string[];
}

/** The deal of one round, from the script or else from the seed and the round's number alone. `set` is the highest double, and `size` a hand's. */
export function dealAt(
  { key, script, options }: Input<Options>,
  round: number,
  set: number,
  size: number,
  leftOut: readonly string[] = [],
): Deal {
  const fixed = script.deals?.[round - 1];
  const first = fixed?.stock ?? [];
  const rest = shuffled(
    restOfSet(set, [...(fixed?.hands.flat() ?? []), ...first, ...leftOut]),
    randomAt(key, STREAM.deal, round),
  );
  const hands = fixed?.hands ?? range(options.players).map(() => rest.splice(0, size));
  return { hands, stock: [...first, ...rest] };
}
