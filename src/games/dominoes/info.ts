import type { GameInfo } from '../../engine/game-info.js';
import { readDeals } from '../tiles/deal.js';
import { options, seatsNeeded } from './options.js';
import { resolve } from './resolve.js';
import { variantOf } from './variants.js';
import type { DominoView } from './view.js';

export const info: GameInfo<DominoView> = {
  id: 'dominoes',
  options,
  hasHiddenHands: true,
  resolve,
  seatsNeeded,
  hasTeams: ({ teams }) => teams,
  readScript: (script, { set, players, variant }) =>
    readDeals(script, { set, players, leftOut: () => variantOf({ variant }).leftOut({ set, players }) }),
};
