import { TILE_FACES } from '../../../connect/preferences.js';
import type { OptionSpecs } from '../../../engine/options.js';

/** The display options of every table that has tiles. */
export const tileDisplaySpecs = {
  faces: {
    type: 'choice',
    values: TILE_FACES,
    default: 'pips',
    aliases: { dots: 'pips', spots: 'pips', numerals: 'numbers' },
    description: 'Whether tiles show pips or figures.',
  },
} as const satisfies OptionSpecs;
