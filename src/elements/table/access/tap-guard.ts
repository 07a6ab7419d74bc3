const DOUBLE_TAP = { ms: 400, pixels: 30 };
const LATE_TAP_MS = 700;

/**
 * Drops a tap that was meant for a button that has just given its place to another: the second of a
 * double tap, or one that comes a little too late for a chance to challenge. Either could show the
 * next player's hand, or make a move that cannot be undone.
 */
export class TapGuard {
  readonly capture = true;

  readonly #isOn: () => boolean;
  #last?: { label: string | null; x: number; y: number; time: number };
  #timedOutAt = -Infinity;

  constructor(isOn: () => boolean) {
    this.#isOn = isOn;
  }

  noteTimeout(): void {
    this.#timedOutAt = performance.now();
  }

  handleEvent(event: MouseEvent): void {
    const pressed = (event.target as Element).closest('button');
    // A press by key has no click count.
    if (!pressed || !event.detail || !this.#isOn()) return;
    const tap = { label: pressed.textContent, x: event.clientX, y: event.clientY, time: performance.now() };
    const last = this.#last;
    const isEcho =
      last &&
      last.label !== tap.label &&
      tap.time - last.time < DOUBLE_TAP.ms &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.pixels;
    if (isEcho || tap.time - this.#timedOutAt < LATE_TAP_MS) event.stopPropagation();
    else this.#last = tap;
  }
}
