import type { OptionSpecs } from '../../engine/options.js';

/** The looks of every table that has tiles. */
export const tileLooks = {
  faces: {
    type: 'choice',
    values: ['pips', 'numbers'],
    default: 'pips',
    description: 'Whether tiles show pips or figures.',
  },
} as const satisfies OptionSpecs;
