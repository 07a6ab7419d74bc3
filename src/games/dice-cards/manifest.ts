import type { Manifest } from 'pipworks/kit/rules';
import { diceCards } from './rules/index.js';
import { languages } from './words/languages.js';

export const manifest: Manifest = {
  tag: 'dice-cards-game',
  ruleset: diceCards,
  listings: [
    {
      path: 'dice-and-cards',
      title: 'Dice and Cards',
      about: 'Take the card that two dice add up to.',
      pieces: [6, 4, 2],
    },
  ],
  languages,
  loadTable: () => import('./table/index.js'),
};
