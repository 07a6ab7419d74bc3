import type { Pacing } from '../../engine/ruleset.js';
import type { TrainView } from './view.js';

export const pacing = {
  /** A seat that goes on with its turn is quicker, and so is each of many seats. */
  pause: ({ history, turn, options }) =>
    history.at(-1)?.seat === turn ? 550 : options.players > 4 ? 750 : 950,
  forced: ['pass'],
  isRoutine: ({ type }, choices) => choices === 1 && type !== 'play',
} satisfies Pacing<TrainView>;
