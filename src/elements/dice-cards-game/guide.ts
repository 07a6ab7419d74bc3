import { isSettled } from '../../engine/view.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { diceCardsGuide as english } from '../../locales/en/dice-cards-guide.js';
import { dryTurnsAllowed } from '../../games/dice-cards/rules.js';
import type { Guide } from '../table/panels/guide.js';
import { narrator } from './narrator.js';

export const guide: Guide<DiceCardsView> = {
  english,

  howToPlay: (say, options) => [
    say('cards.help.roll', { n: options.dice }),
    say('cards.help.ace'),
    options.reroll ? say('cards.help.reroll', { n: options.reroll }) : '',
    say('cards.help.round', { n: dryTurnsAllowed(options) }),
    options.keepLeftovers ? say('cards.help.leftovers') : '',
    say(options.aceKingPoints > 1 ? 'cards.help.bonus' : 'cards.help.points', { n: options.aceKingPoints }),
    say(`cards.help.${options.win}`, { n: options.rounds }),
  ],

  explain: ({ say }, { value }) => say('hint.margin', { margin: say.signed(value) }),

  legend: ['hint.marginIs', 'cards.chances'],

  sum(state) {
    const { view, say } = state;
    if (!isSettled(view)) return undefined;
    const left = view.cards.length;
    return {
      title: narrator.outcome(state),
      notes: [left ? say(view.options.keepLeftovers ? 'cards.stay' : 'cards.go', { n: left }) : ''],
    };
  },

  verdict: ({ say, view: { options } }) => say(`cards.help.${options.win}`, { n: options.rounds }),

  isLowBest: ({ win }) => win === 'fewest',
};
