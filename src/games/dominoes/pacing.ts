import type { Pacing } from '../../engine/ruleset.js';
import { CHALLENGES } from './calls.js';
import type { DominoView } from './view.js';

export const pacing: Pacing<DominoView> = {
  pause({ phase, history }) {
    if (CHALLENGES[phase]) return phase === 'rocksChance' ? 1200 : 350;
    return phase === 'claiming' || history.at(-1)?.move.type === 'draw' ? 600 : 1100;
  },
  forced: ['pass'],
  isRoutine: ({ type }, choices) => type === 'accept' || (choices === 1 && type !== 'play'),
  timeoutMove: ({ phase }) => (CHALLENGES[phase] ? { type: 'accept' } : undefined),
  needsHand: ({ phase }) => phase === 'playing' || phase === 'doubting',
};
