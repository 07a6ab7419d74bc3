/** Milliseconds on a clock that nobody can set. Waits and deadlines count on it; only what is stored has the date. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

/** A stored time on that clock. One that lies ahead, as the machine's clock has been set back, counts as now. */
export function fromDate(at: number): number {
  return now() - Math.max(0, Date.now() - at);
}
