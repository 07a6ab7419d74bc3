import { highest, range, type GamePad } from 'pipworks/kit/rules';
import { ALL_POINTS, bidOf, dealerOf, LOWEST_BID } from './rules/bids.js';
import type { FortyTwoOptions } from './rules/options.js';
import { giveMarks, hasReachedTarget } from './rules/rules.js';

/** Two marks may be bid at once, and each of the other three seats can add one. */
const MOST_MARKS = 5;

export const pad: GamePad<FortyTwoOptions> = {
  ruleset: 'forty-two',
  english: [],
  rules: () => ['target'],
  kinds: () => [{ id: 'bid', by: 'side' }, { id: 'passed' }],
  ask(_, __, { kind }) {
    if (kind === 'passed') return [];
    const marks = range(MOST_MARKS - 1, 2).map((n) => ({ label: 'pad:marks', n }));
    return [
      {
        id: 'marks',
        label: 'pad:ask.bid',
        choices: [{ label: `${LOWEST_BID}–${ALL_POINTS}` }, ...marks],
        usual: 0,
      },
      { id: 'set', label: 'pad:ask.outcome', choices: [{ label: 'pad:made' }, { label: 'pad:set' }] },
    ];
  },
  score(options, state, { kind, seat, values }) {
    const round = state.round + 1;
    const next = { ...state, round, leader: (dealerOf(round + 1) + 1) % 4 };
    if (kind === 'passed') return next;
    const bid = bidOf(seat, { type: 'bid', marks: values.marks + 1 });
    const { scores } = giveMarks({ bid, made: !values.set, scores: state.scores });
    return {
      ...next,
      scores,
      winners: hasReachedTarget({ scores, options }) ? highest(scores) : [],
      notes: values.set ? ['pad:set'] : [],
    };
  },
  hints: (_, { round, leader }) => [
    { label: 'pad:hint.shakes', seat: dealerOf(round + 1) },
    { label: 'pad:hint.bids', seat: leader! },
  ],
};
