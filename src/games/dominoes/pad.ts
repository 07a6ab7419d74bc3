import type { GamePad } from 'pipworks/kit/rules';
import { ask, kinds } from './pad/questions.js';
import { leaderAfter, score } from './pad/score.js';
import type { DominoOptions, Given } from './rules/options.js';
import { misfitsOf } from './rules/resolve.js';
import { english as guide } from './words/en-guide.js';
import { english } from './words/en.js';

const RULES: (keyof Given)[] = [
  'teams',
  'target',
  'rounds',
  'set',
  'scoring',
  'lead',
  'blockWinner',
  'capicua',
  'chuchazo',
  'handBonus',
  'passBonus',
  'leadBonus',
  'sixLove',
  'slowFinish',
];

export const pad: GamePad<DominoOptions> = {
  ruleset: 'dominoes',
  english: [english, guide],
  rules: (options) => RULES.filter((name) => !misfitsOf(options)[name]),
  kinds,
  ask: (options, _, row) => ask(options, row),
  score,
  firstLeader: (options) => leaderAfter(options, { round: 0, scores: [], leader: 0, winners: [] }, null, []),
  hints: ({ lead }, { leader }) => [
    leader === null
      ? { label: lead === 'lowest-double' ? 'pad:hint.lowest' : 'pad:hint.highest' }
      : { label: 'pad:hint.leads', seat: leader },
  ],
};
