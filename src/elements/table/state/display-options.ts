import { SPEEDS, type Speed } from '../../../connect/preferences.js';
import type { OptionSpecs, OptionValues } from '../../../engine/options.js';

/** Attributes that change how a table looks and feels, and never restart its game. */
export const displaySpecs = {
  speed: {
    type: 'choice',
    values: SPEEDS,
    default: 'normal',
    description: 'The pace of bots and animation. `instant` has no pauses and no animation.',
  },
  theme: {
    type: 'choice',
    values: ['felt', 'wood', 'paper', 'midnight'],
    default: 'felt',
    description: 'A built-in look.',
  },
  hints: { type: 'boolean', default: false, description: 'Offer a Hint button.' },
  sound: { type: 'boolean', default: false, description: 'Play quiet sounds, and offer a Mute button.' },
  noUndo: { type: 'boolean', default: false, description: 'Hide the Undo button.' },
  noSettings: { type: 'boolean', default: false, description: 'Hide the player’s own settings panel.' },
} as const satisfies OptionSpecs;

export type DisplayOptions = OptionValues<typeof displaySpecs>;

/** What each speed multiplies pauses by. */
export const PACE: Record<Speed, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

/** What it multiplies the lengths of animations by: 0 for none. */
export function tempoOf(speed: Speed): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : Math.min(PACE[speed], 1.3);
}
