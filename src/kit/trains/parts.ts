import type { Script } from '../../engine/view.js';
import { readDeals } from '../tiles/read-deals.js';
import type { TrainOptions } from './options.js';
import { engineOf } from './rules.js';
import { pacing } from './pacing.js';

/** The parts of a ruleset that all train games share. */
export const trainParts = {
  pacing,
  hasHiddenHands: true,
  isLowBest: (): boolean => true,
  readScript: (script: Record<string, unknown>, { set, players }: TrainOptions): Script =>
    readDeals(script, { set, players, leftOut: (round) => [engineOf({ set }, round)] }),
};
