import type { OptionSpecs } from 'pipworks/kit/rules';
import { resolveTrain, trainOptions, type TrainOptions } from 'pipworks/kit/trains';

const HAND_SIZE = 7;

export const options = {
  ...trainOptions,
  set: { ...trainOptions.set, default: 9 },
  handSize: { ...trainOptions.handSize, derived: String(HAND_SIZE) },
  doubleBlank: { ...trainOptions.doubleBlank, default: 50 },
  toes: { type: 'choice', values: [4, 6], default: 4, description: 'The tiles that the engine needs.' },
} as const satisfies OptionSpecs;

export interface ChickenFootOptions extends TrainOptions {
  toes: 4 | 6;
}

export function resolve(declared: object): ChickenFootOptions {
  return resolveTrain<ChickenFootOptions>(declared, () => HAND_SIZE);
}
