import { range } from '../../engine/data.js';
import { readRolls } from '../../engine/dice.js';
import type { GameInfo } from '../../engine/game-info.js';
import { options } from './options.js';
import type { DiceCardsView } from './view.js';

export const info: GameInfo<DiceCardsView> = {
  id: 'dice-cards',
  options,
  readScript: (script, { dice, reroll }) => readRolls(script, [...range(reroll, 1), dice]),
};
