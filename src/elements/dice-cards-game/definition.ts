import { info } from '../../games/dice-cards/info.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { diceCards as english } from '../../locales/en/dice-cards.js';
import { dice } from '../../locales/en/dice.js';
import type { Definition } from '../table/definition.js';
import { narrator } from './narrator.js';

export const definition: Definition<DiceCardsView> = {
  info,
  narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...dice, ...english },
  sounds: { roll: 'rattle', reroll: 'rattle', take: 'slide', pass: 'knock' },
};
