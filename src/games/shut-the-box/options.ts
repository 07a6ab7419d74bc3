import type { OptionSpecs, OptionValues } from '../../engine/options.js';

export const options = {
  players: { type: 'integer', min: 1, max: 8, default: 1, description: 'Who plays.' },
  tiles: { type: 'choice', values: [9, 10, 12], default: 12, description: 'How many tiles the box has.' },
  oneDie: {
    type: 'choice',
    values: ['never', 'high-down', 'low-total'],
    default: 'never',
    needsValue: true,
    description: 'When one die may be rolled: once all above 6 are down, or once 6 or less stands in all.',
  },
  scoring: {
    type: 'choice',
    values: ['sum', 'count', 'digits'],
    default: 'sum',
    description: 'What the standing tiles score: their total, their number, or their figures in a row.',
  },
  rounds: { type: 'integer', min: 1, max: 100, default: 1, description: 'How many rounds. Scores add up.' },
  instantWin: { type: 'boolean', default: false, description: 'Shutting the box wins the game at once.' },
} as const satisfies OptionSpecs;

export type BoxOptions = OptionValues<typeof options>;
