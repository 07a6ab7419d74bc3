import { isRecord } from '../engine/data.js';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** What the player has set for themselves, over what the page says. */
export interface Preferences {
  speed?: Speed;
  muted?: boolean;
  /** Chances to challenge wait for as long as it takes. */
  untimed?: boolean;
}

/** Takes what it can use of whatever was stored. */
export function readPreferences(stored: unknown): Preferences {
  const { speed, muted, untimed } = isRecord(stored) ? stored : ({} as Preferences);
  return { speed: SPEEDS.find((known) => known === speed), muted: muted === true, untimed: untimed === true };
}
