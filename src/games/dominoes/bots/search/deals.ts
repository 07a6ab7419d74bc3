import type { Random } from 'pipworks/kit/rules';
import { halvesOf, maskOf, ruledOut, Sampler } from 'pipworks/kit/tiles';
import { unseenTiles } from '../knowledge.js';
import { isOn } from '../../rules/calls.js';
import type { DominoView } from '../../rules/view.js';

/** Where knocks may be bogus: the share of deals in which they are not believed. */
const DOUBT = 0.08;

function samplerFor(view: DominoView, trusted?: (index: number) => boolean): Sampler {
  const slots = ruledOut(view, trusted).flatMap((masks, seat) =>
    seat === view.seat
      ? []
      : masks.map((mask) => ({ seat, allows: (tile: string) => !(mask & maskOf(halvesOf(tile))) })),
  );
  return new Sampler(unseenTiles(view), slots);
}

/** Returns a function that imagines one more deal that fits the view. */
export function imagineDeals(view: DominoView, random: Random): () => Sampler {
  const trusting = samplerFor(view);
  const doubting =
    isOn(view, 'bogus') && samplerFor(view, (index) => view.history[index].move.type !== 'pass');
  return () => {
    const fits = trusting.sample(random);
    if (!doubting || (fits && random.fraction() >= DOUBT)) return trusting;
    doubting.sample(random);
    return doubting;
  };
}
