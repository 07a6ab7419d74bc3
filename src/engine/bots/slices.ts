/**
 * Long work is a generator that yields wherever it can be put down. Slicing on the main thread
 * works under every content security policy and from every origin, which no worker does.
 */
export type Sliced<Result> = Generator<void, Result, void>;

export const SLICE_MS = 8;

/** Lets input and painting in. A message is used because nested timers are throttled. */
export function yieldToEventLoop(): Promise<void> {
  // In Node, messages that answer one another would starve timers.
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => void };
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** The clock decides only when to pause, never how much is done, so results are the same on any machine. */
export async function runSliced<Result>(work: Sliced<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await yieldToEventLoop();
  }
}

/** Does it all at once. */
export function runWhole<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
