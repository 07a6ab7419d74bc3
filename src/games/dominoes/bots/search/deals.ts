import type { Random } from 'pipworks/kit/rules';
import { samplerFor, type Sampler } from 'pipworks/kit/tiles';
import { unseenTiles } from '../knowledge.js';
import { isOn } from '../../rules/calls.js';
import type { DominoView } from '../../rules/view.js';

/** Where knocks may be bogus: the share of deals in which they are not believed. */
const DOUBT = 0.08;

/** Returns a function that imagines one more deal that fits the view. */
export function imagineDeals(view: DominoView, random: Random): () => Sampler {
  const unseen = unseenTiles(view);
  const trusting = samplerFor(view, unseen);
  const doubting =
    isOn(view, 'bogus') && samplerFor(view, unseen, (index) => view.history[index].move.type !== 'pass');
  return () => {
    const fits = trusting.sample(random);
    if (!doubting || (fits && random.fraction() >= DOUBT)) return trusting;
    doubting.sample(random);
    return doubting;
  };
}
