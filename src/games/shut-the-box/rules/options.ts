import { sidesOption } from 'pipworks/kit/dice';
import { refuse, type OptionSpecs, type OptionValues } from 'pipworks/kit/rules';

export const options = {
  players: { type: 'integer', min: 1, max: 8, default: 1, description: 'Who plays.' },
  tiles: {
    type: 'choice',
    values: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    default: 12,
    description: 'How many tiles the box has.',
  },
  dice: { type: 'choice', values: [2, 3], default: 2, description: 'How many dice.' },
  sides: sidesOption,
  oneDie: {
    type: 'choice',
    values: ['never', 'high-down', 'low-total'],
    default: 'never',
    needsValue: true,
    description:
      'When one die may be rolled: once all above its highest face are down, or once no more than that stands in all.',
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

export function resolve(given: BoxOptions): BoxOptions {
  if (given.scoring === 'digits' && given.tiles > 12)
    refuse(
      'scoring',
      'digits',
      'with over 12 tiles, a score has more figures than can be kept exact',
      'conflict',
    );
  return given;
}
