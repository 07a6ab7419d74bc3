import { best } from 'pipworks/kit/rules';
import { isDouble, pipsIn, pipsOf, weightOf } from 'pipworks/kit/tiles';
import type { QqOptions } from './options.js';

export type Kind = 'six-gods' | 'four-doubles' | 'small' | 'big' | 'pairs';

const SMALL = 9;
const BIG = 39;

/** The kinds of hand, best first. */
export function kindsInOrder({ bigOverSmall }: Pick<QqOptions, 'bigOverSmall'>): Kind[] {
  return [
    'six-gods',
    'four-doubles',
    ...(bigOverSmall ? (['big', 'small'] as const) : (['small', 'big'] as const)),
    'pairs',
  ];
}

export function kindOf(hand: readonly string[]): Kind {
  if (hand.every((tile) => pipsOf(tile) === 6)) return 'six-gods';
  if (hand.every(isDouble)) return 'four-doubles';
  const pips = pipsIn(hand);
  return pips <= SMALL ? 'small' : pips >= BIG ? 'big' : 'pairs';
}

export function valueOfPair(pair: readonly string[]): number {
  return pipsIn(pair) % 10;
}

/** The highest pair that three or four tiles can make, and then the rest. */
export function split(hand: readonly string[]): [high: string[], low: string[]] {
  const pairs = hand.flatMap((tile, index) => hand.slice(index + 1).map((other) => [tile, other]));
  const high = best(pairs, valueOfPair);
  return [high, hand.filter((tile) => !high.includes(tile))];
}

/** More than any tile's weight. */
const DOUBLE = 500;

function rankOfTile(tile: string): number {
  return weightOf(tile) + (isDouble(tile) ? DOUBLE : 0);
}

/** The tile that decides between equal hands. */
export function bestTileOf(tiles: readonly string[]): string {
  return best(tiles, rankOfTile);
}

/** Orders all hands of four. Two hands at one table never tie, as they have no tile in common. */
export function strengthOf(hand: readonly string[], options: Pick<QqOptions, 'bigOverSmall'>): number {
  const kind = kindOf(hand);
  let within = 0;
  if (kind === 'small') within = SMALL - pipsIn(hand);
  if (kind === 'big') within = pipsIn(hand);
  if (kind === 'pairs') within = split(hand).reduce((figure, pair) => 10 * figure + valueOfPair(pair), 0);
  const bestTile = Math.max(...hand.map(rankOfTile));
  return ((4 - kindsInOrder(options).indexOf(kind)) * 100 + within) * 2 * DOUBLE + bestTile;
}
