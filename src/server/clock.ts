import { systemClock, type Clock } from '../host/clock.js';

/** Waits and deadlines count on `now`, which nobody can set. Only what is stored has the date. */
export interface ServerClock extends Clock {
  /** In milliseconds since 1970. */
  date(): number;
}

export const serverClock: ServerClock = { ...systemClock, date: () => Date.now() };

export const isoOf = (date: number): string => new Date(date).toISOString();
