import type { GameOdds } from 'pipworks/kit/dice';
import { countsOn, outcomesOf, rollsOf, WHOLE_SUIT } from './rules/odds.js';
import type { DiceCardsOptions } from './rules/options.js';

export const odds: GameOdds<DiceCardsOptions> = {
  id: 'dice-cards',
  pieces: 'cards',
  *count(options) {
    return { rolls: rollsOf(options), counts: countsOn(WHOLE_SUIT, yield* outcomesOf(options)) };
  },
};
