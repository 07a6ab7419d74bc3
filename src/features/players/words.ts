import { DAY_SECONDS, FORGOTTEN } from '../../host/protocol/room.js';
import type { Say } from '../../locales/speaker.js';

const UNITS = [
  ['day', 1000 * DAY_SECONDS],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** "3 days" or "20 minutes". Under two of a unit, it is counted in the next, so that time left never reads as far more. */
export function wordDuration({ lang }: Say, ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= 2 * each || (ms > 0 && ms % each === 0)) ?? UNITS[3];
  return Math.max(1, Math.round(ms / size)).toLocaleString(lang, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}

export const wordName = (say: Say, name: string): string =>
  name === FORGOTTEN ? say('room.forgotten') : name;

/** With the year only where it is not this one. */
export function wordDate({ lang }: Say, time: string | number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(lang, { day: 'numeric', month: 'short', year });
}
