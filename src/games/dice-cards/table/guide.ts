import { isSettled, runSliced } from 'pipworks/kit/rules';
import { anyOf, type Guide, type Say } from 'pipworks/kit/table';
import { ranksOf } from '../rules/match.js';
import { countsOn, outcomesOf, rollsOf } from '../rules/odds.js';
import type { DiceCardsOptions } from '../rules/options.js';
import { dryTurnsAllowed } from '../rules/rules.js';
import type { DiceCardsView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { narrator } from './narrator.js';

export interface DiceCardsGuide extends Guide<DiceCardsView> {
  /** Each rank's chance on one roll, from the Ace up. Where that takes a while, `onCounted` says when to ask again. */
  chances(view: DiceCardsView, onCounted: () => void): number[] | undefined;
}

function helpWithMatches(say: Say, { dice: n, sides, match, matchDice }: DiceCardsOptions): string[] {
  const ways = anyOf(
    say,
    match.map((way) => say(`cards.way.${way}`)),
  );
  const isUsual = `${match}${matchDice}` === 'sum2';
  const roll = [
    say(isUsual ? 'cards.help.roll' : 'cards.help.match', {
      n,
      ways,
      sizes: anyOf(
        say,
        matchDice.filter((size) => size <= n),
      ),
    }),
    match.includes('difference') ? say('cards.help.difference') : '',
    sides === 6 ? '' : say('dice.sides', { n: sides }),
  ];
  return [roll.filter(Boolean).join(' '), say(n > 2 ? 'cards.help.ace' : 'cards.help.ace.two', { sides })];
}

function helpWithRounds(say: Say, options: DiceCardsOptions): string[] {
  const { players, rounds, dryCircuits, keepLeftovers } = options;
  const end = say('cards.help.round', { n: dryTurnsAllowed(options) });
  const leftovers = say(keepLeftovers ? 'cards.help.leftovers' : 'cards.help.cleared');
  const paragraphs =
    players > 1
      ? [`${end} ${say('cards.help.misses', { n: dryCircuits })}`, `${leftovers} ${say('cards.help.next')}`]
      : [end, leftovers];
  return rounds > 1 ? paragraphs : paragraphs.slice(0, 1);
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
    ...helpWithRounds(say, options),
    helpWithPoints(say, options),
    options.players > 1 ? `${aimOf(say, options)} ${say('help.ties')}` : aimOf(say, options),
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
