import { runSliced } from '../../engine/slices.js';
import { isSettled } from '../../engine/view.js';
import { ranksOf } from '../../games/dice-cards/match.js';
import { countsOn, outcomesOf, rollsOf } from '../../games/dice-cards/odds.js';
import type { DiceCardsOptions } from '../../games/dice-cards/options.js';
import { dryTurnsAllowed } from '../../games/dice-cards/rules.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { diceCardsGuide as english } from '../../locales/en/dice-cards-guide.js';
import type { Say } from '../../locales/speaker.js';
import type { Guide } from '../table/panels/guide.js';
import { narrator } from './narrator.js';

export interface DiceCardsGuide extends Guide<DiceCardsView> {
  /** Each rank's chance on one roll, from the Ace up. Where that takes a while, `onCounted` says when to ask again. */
  chances(view: DiceCardsView, onCounted: () => void): number[] | undefined;
}

function helpWithMatches(say: Say, { dice: n, sides, match, matchDice }: DiceCardsOptions): string[] {
  const any = new Intl.ListFormat(say.lang === 'en' ? 'en-GB' : say.lang, { type: 'disjunction' });
  const ways = any.format(match.map((way) => say(`cards.way.${way}`)));
  const isUsual = `${match}${matchDice}` === 'sum2';
  const roll = [
    say(isUsual ? 'cards.help.roll' : 'cards.help.match', {
      n,
      ways,
      sizes: any.format(matchDice.map(String)),
    }),
    match.includes('difference') ? say('cards.help.difference') : '',
    sides === 6 ? '' : say('dice.sides', { n: sides }),
  ];
  return [roll.filter(Boolean).join(' '), say(n > 2 ? 'cards.help.ace' : 'cards.help.ace.two', { sides })];
}

function helpWithPoints(say: Say, { cardPoints, aceKingPoints: n }: DiceCardsOptions): string {
  if (cardPoints === 'number') return say(n > 1 ? 'cards.help.numberBonus' : 'cards.help.number', { n });
  return say(n > 1 ? 'cards.help.bonus' : 'cards.help.points', { n });
}

function aimOf(say: Say, { win, players, rounds: n }: DiceCardsOptions): string {
  return say(players > 1 ? `cards.help.${win}` : `cards.help.${win}.alone`, { n });
}

export const guide: DiceCardsGuide = {
  english,

  howToPlay: (say, options) => [
    ...helpWithMatches(say, options),
    options.reroll ? say('cards.help.reroll', { n: options.reroll }) : '',
    say('cards.help.round', { n: dryTurnsAllowed(options) }),
    options.keepLeftovers ? say('cards.help.leftovers') : '',
    helpWithPoints(say, options),
    aimOf(say, options),
  ],

  explain: ({ say, view }, { value }) =>
    view.options.players > 1
      ? say('hint.margin', { margin: say.signed(value) })
      : say('cards.toCome', { n: say.decimal(Math.abs(value), 2) }),

  legend: ({ players }) => (players > 1 ? ['hint.marginIs', 'cards.chances'] : ['cards.chances']),

  chances({ options, cards }, onCounted) {
    const counting = outcomesOf(options);
    const { done, value } = counting.next();
    if (done) return countsOn(ranksOf(cards), value).map((count) => count / rollsOf(options));
    void runSliced(counting).then(onCounted);
    return undefined;
  },

  sum(state) {
    const { view, say } = state;
    if (!isSettled(view)) return undefined;
    const left = view.cards.length;
    return {
      title: narrator.outcome(state),
      notes: [left ? say(view.options.keepLeftovers ? 'cards.stay' : 'cards.go', { n: left }) : ''],
    };
  },

  verdict: ({ say, view }) => aimOf(say, view.options),
};
