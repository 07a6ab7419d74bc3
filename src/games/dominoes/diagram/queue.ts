import { yieldToEventLoop } from 'pipworks/kit/rules';

/** Milliseconds of drawing in one task. The browser has about as much again to do for them. */
const SLICE_MS = 6;

let spent = 0;
let pause: Promise<void> | undefined;

/** Does the work at once, unless other diagrams have used this task up. */
export function inTurn(work: () => unknown): void | Promise<void> {
  pause ??= yieldToEventLoop().then(() => {
    [spent, pause] = [0, undefined];
  });
  if (spent >= SLICE_MS) return pause.then(() => inTurn(work));
  const started = performance.now();
  work();
  spent += performance.now() - started;
}
