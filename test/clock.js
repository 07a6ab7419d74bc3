/**
 * Stops the page's clock and its timers, and returns `tick(ms)`, which moves them on, and `restore()`.
 * It runs in the browser, and uses nothing from outside itself.
 */
export function stopClock() {
  const real = { setTimeout, clearTimeout };
  const timers = new Map();
  let now = performance.now();
  // No real timer has a negative number.
  let lastId = 0;

  performance.now = () => now;
  window.setTimeout = (callback, ms = 0, ...args) => {
    timers.set(--lastId, { due: now + ms, run: () => callback(...args) });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id) || real.clearTimeout.call(window, id);

  const nextTask = () => new Promise((resolve) => real.setTimeout.call(window, resolve));
  const firstDueBy = (end) =>
    [...timers].filter(([, { due }]) => due <= end).sort(([, a], [, b]) => a.due - b.due)[0];

  return {
    /** Resolves to the number of timers that are still set. */
    async tick(ms) {
      const end = now + ms;
      await nextTask();
      for (let next; (next = firstDueBy(end)); await nextTask()) {
        const [id, { due, run }] = next;
        timers.delete(id);
        now = Math.max(now, due);
        run();
      }
      now = end;
      return timers.size;
    },
    restore() {
      delete performance.now;
      Object.assign(window, real);
    },
  };
}
