import type { OptionSpecs } from '../../engine/options.js';
import type { DominoOptions } from '../../games/dominoes/options.js';
import { variantOf } from '../../games/dominoes/variants.js';
import type { Scene } from '../table/state/scene.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';

export const displaySpecs = {
  ...tileDisplaySpecs,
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
