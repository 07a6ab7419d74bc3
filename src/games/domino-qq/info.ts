import type { GameInfo } from '../../engine/game-info.js';
import { readDeals } from '../tiles/deal.js';
import { options, resolve } from './options.js';
import { HAND_SIZE } from './rules.js';
import type { QqView } from './view.js';

export const info: GameInfo<QqView> = {
  id: 'domino-qq',
  options,
  hasHiddenHands: true,
  resolve,
  readScript: (script, { players }) => readDeals(script, { set: 6, players, handSize: HAND_SIZE }),
};
