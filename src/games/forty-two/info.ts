import type { GameInfo } from '../../engine/game-info.js';
import { readDeals } from '../tiles/deal.js';
import { options } from './options.js';
import { HAND_SIZE } from './rules.js';
import type { FortyTwoView } from './view.js';

export const info: GameInfo<FortyTwoView> = {
  id: 'forty-two',
  options,
  hasHiddenHands: true,
  hasTeams: () => true,
  readScript: (script, { players }) => readDeals(script, { set: 6, players, handSize: HAND_SIZE }),
};
