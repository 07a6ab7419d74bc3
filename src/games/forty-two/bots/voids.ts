import { range } from 'pipworks/kit/rules';
import { follows, suitLed, type Suit } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';

/** For each seat, the suits that it has failed to follow. */
export function voidsOf(view: FortyTwoView): Suit[][] {
  const voids = range(4).map((): Suit[] => []);
  let led: Suit | undefined;
  for (const { seat, move, took } of view.history) {
    if (move.type !== 'play') continue;
    led ??= suitLed(move.tile, view);
    if (!follows(move.tile, led, view)) voids[seat].push(led);
    if (took) led = undefined;
  }
  return voids;
}
