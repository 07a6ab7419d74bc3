import type { OptionSpecs, OptionValues } from '../../engine/options.js';

export const options = {
  players: { type: 'integer', min: 2, max: 8, default: 2, description: 'Who plays.' },
  aceKingPoints: {
    type: 'integer',
    min: 1,
    max: 10,
    unit: 'point|pt',
    default: 1,
    description: 'What an Ace or a King scores. The usual variant is 3.',
  },
  reroll: {
    type: 'integer',
    min: 0,
    max: 2,
    default: 0,
    aliases: { true: 2, false: 0 },
    unit: 'die|dice',
    description: 'How many dice may be rolled again, once a turn. The bare attribute means 2.',
  },
  dice: { type: 'choice', values: [3, 4], default: 3, description: 'How many dice. A match still uses two.' },
  keepLeftovers: {
    type: 'boolean',
    default: false,
    description: 'Cards that nobody took stay on the table beside the next suit.',
  },
  win: {
    type: 'choice',
    values: ['most', 'fewest'],
    default: 'most',
    description: 'Whether the most or the fewest points win.',
  },
  rounds: {
    type: 'integer',
    min: 1,
    max: 4,
    default: 4,
    unit: 'round|suit',
    description: 'How many suits are played.',
  },
} as const satisfies OptionSpecs;

export type DiceCardsOptions = OptionValues<typeof options>;
