import { rankOf, SUITS, wholeSuit } from 'pipworks/kit/cards';
import { askEachSeat, range, sum, valuesBySeat, type GamePad } from 'pipworks/kit/rules';
import type { DiceCardsOptions } from './rules/options.js';
import { pointsFor, winners } from './rules/rules.js';
import { english } from './words/en-guide.js';

export const pad: GamePad<DiceCardsOptions> = {
  ruleset: 'dice-cards',
  english: [english],
  rules: () => ['cardPoints', 'aceKingPoints', 'keepLeftovers', 'win', 'rounds'],
  kinds: () => [{ id: 'round' }],
  ask(options, { round }) {
    const all = SUITS.slice(options.keepLeftovers ? 0 : round, round + 1).flatMap(wholeSuit);
    const count = (cards: string[]): number => sum(cards.map((card) => pointsFor(rankOf(card), options)));
    return askEachSeat(range(options.players), () => ({
      max: count(all),
      usual: 0,
      pieces: { kind: 'card', all, count },
    }));
  },
  score(options, state, entry) {
    const round = state.round + 1;
    const scores = valuesBySeat(state, entry).map((points, seat) => state.scores[seat] + points);
    return {
      round,
      scores,
      leader: null,
      winners: round < options.rounds ? [] : winners({ options, scores }),
    };
  },
  // After that the dice just go on round.
  hints: (_, { leader }) => (leader === null ? [] : [{ label: 'pad:hint.starts', seat: leader }]),
};
