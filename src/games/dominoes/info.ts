import type { GameInfo } from '../../engine/game-info.js';
import { readDeals } from '../tiles/deal.js';
import { options, resolve, seatsNeeded } from './options.js';
import type { DominoView } from './view.js';

export const info: GameInfo<DominoView> = {
  id: 'dominoes',
  options,
  hasHiddenHands: true,
  resolve,
  seatsNeeded,
  hasTeams: ({ teams }) => teams,
  readScript: (script, { set, players }) => readDeals(script, { set, players }),
};
