import type { OptionSpecs } from '../../engine/options.js';
import { info } from '../../games/shut-the-box/info.js';
import type { BoxView } from '../../games/shut-the-box/view.js';
import { dice } from '../../locales/en/dice.js';
import { shutTheBox as english } from '../../locales/en/shut-the-box.js';
import type { Definition } from '../table/definition.js';
import { narrator } from './narrator.js';

export const boxDisplaySpecs = {
  pieces: {
    type: 'choice',
    values: ['tiles', 'cards'],
    default: 'tiles',
    description: 'Hinged flaps, or one suit of cards from the Ace up.',
  },
} as const satisfies OptionSpecs;

export const definition: Definition<BoxView> = {
  info,
  narrator,
  loadGuide: () => import('./guide.js'),
  messages: { ...dice, ...english },
  displaySpecs: boxDisplaySpecs,
  sounds: { roll: 'rattle', shut: 'click', pass: 'knock' },
};
