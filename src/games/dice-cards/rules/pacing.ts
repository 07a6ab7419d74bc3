import type { Pacing } from 'pipworks/kit/rules';
import type { DiceCardsView } from './view.js';

export const pacing: Pacing<DiceCardsView> = {
  pause: ({ phase }) => (phase === 'choosing' ? 1500 : 900),
  forced: ['pass'],
  isRoutine: ({ type }, choices) => choices === 1 && type !== 'take',
};
