import { THEMES, type Preferences } from '../../connect/preferences.js';
import { SPEEDS } from '../../host/protocol/speed.js';
import type { OptionSpecs, OptionValues } from '../../engine/options.js';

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
    values: THEMES,
    default: 'felt',
    description: 'A built-in look.',
  },
  hints: { type: 'boolean', default: false, description: 'Offer a Hint button.' },
  sound: { type: 'boolean', default: false, description: 'Play quiet sounds, and offer to mute them.' },
  noUndo: { type: 'boolean', default: false, description: 'Hide the Undo button.' },
  noFaces: { type: 'boolean', default: false, description: 'Show name plates only, and call bots “Bot”.' },
  noSettings: { type: 'boolean', default: false, description: 'Hide the player’s own settings panel.' },
} as const satisfies OptionSpecs;

export type DisplayOptions = OptionValues<typeof displaySpecs>;

/** The display options that a player can choose for themselves, over the page's. */
export const CHOSEN = ['speed', 'theme', 'sound', 'faces'] as const satisfies (keyof Preferences)[];

export function withPreferences<Given extends DisplayOptions>(given: Given, preferences: Preferences): Given {
  const chosen = CHOSEN.filter((name) => preferences[name] !== undefined && name in given);
  return { ...given, ...Object.fromEntries(chosen.map((name) => [name, preferences[name]])) };
}
