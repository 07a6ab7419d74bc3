import type { OptionSpecs } from 'pipworks/kit/rules';
import { setSize } from 'pipworks/kit/tiles';
import { resolveTrain, trainOptions, type TrainOptions } from 'pipworks/kit/trains';

export const options = {
  ...trainOptions,
  handSize: { ...trainOptions.handSize, derived: 'by seats and set' },
  opening: {
    type: 'choice',
    values: ['single', 'chain'],
    default: 'single',
    needsValue: true,
    description: 'With `chain`, your first turn lays as many tiles as you like on your own train.',
  },
} as const satisfies OptionSpecs;

export interface MexicanTrainOptions extends TrainOptions {
  opening: 'single' | 'chain';
}

function usualHand({ players, set }: TrainOptions): number {
  if (set === 12) return players <= 4 ? 15 : players <= 6 ? 12 : players <= 8 ? 10 : 8;
  return Math.min(15, Math.floor((2 * setSize(set)) / (3 * players)));
}

export function resolve(declared: object): MexicanTrainOptions {
  return resolveTrain<MexicanTrainOptions>(declared, usualHand);
}
