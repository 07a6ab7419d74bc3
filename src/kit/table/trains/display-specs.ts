import type { OptionSpecs } from '../../../engine/options.js';
import { tileDisplaySpecs } from '../tiles/display-specs.js';

export const displaySpecs = {
  faces: { ...tileDisplaySpecs.faces, default: null, derived: 'numbers from double-twelve up' },
} as const satisfies OptionSpecs;
