import type { Pacing } from 'pipworks/kit/rules';
import { CHALLENGES } from './calls.js';
import type { DominoView } from './view.js';

/** Milliseconds to notice a missing call, to add up the ends, or to count each tile that is turned over. */
function timeToCheck({ phase, hands, stockTiles }: DominoView): number {
  if (phase === 'dominoChance') return 3500;
  return 6000 + 2000 * (phase === 'rocksChance' ? hands!.flat().length + (stockTiles?.length ?? 0) : 0);
}

export const pacing: Pacing<DominoView> = {
  pause({ phase, history }) {
    if (CHALLENGES[phase]) return phase === 'rocksChance' ? 1200 : 350;
    return phase === 'claiming' || history.at(-1)?.move.type === 'draw' ? 600 : 1100;
  },
  forced: ['pass'],
  mayBluff: ({ calls }) => calls.includes('bogus'),
  isRoutine: ({ type }, choices) => type === 'accept' || (choices === 1 && type !== 'play'),
  timeout: (view) => CHALLENGES[view.phase] && { move: { type: 'accept' }, ms: timeToCheck(view) },
  needsHand: ({ phase }) => phase === 'playing' || phase === 'doubting',
};
