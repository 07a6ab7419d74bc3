import type { OptionSpecs } from 'pipworks/kit/rules';
import type { Scene } from 'pipworks/kit/table';
import type { DominoOptions } from '../rules/options.js';
import { variantOf } from '../rules/variants/variants.js';

export const displaySpecs = {
  direction: {
    type: 'choice',
    values: ['clockwise', 'anticlockwise'],
    default: null,
    derived: 'by variant',
    aliases: { counterclockwise: 'anticlockwise', ccw: 'anticlockwise', cw: 'clockwise' },
    description: 'Which way round the seats are placed. It changes no rule.',
  },
} as const satisfies OptionSpecs;

export function isAnticlockwise(options: DominoOptions, { direction }: Scene['displayOptions']): boolean {
  return (direction ?? variantOf(options).direction) === 'anticlockwise';
}
