import { yieldToEventLoop } from '../engine/bots/slices.js';

/** The host's only source of time, so that a test can run an evening's play in a moment. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Resolves in a later task, even for 0. It need never settle once `signal` is aborted. */
  wait(ms: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  wait(ms, signal) {
    if (ms <= 0) return yieldToEventLoop();
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      signal?.addEventListener('abort', () => clearTimeout(timer));
    });
  },
};
