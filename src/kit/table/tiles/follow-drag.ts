import type { Point } from '../../../table/model/places.js';
import type { Motion } from '../../../table/view/motion/motion.js';
import { distance } from '../../../table/layout/rect.js';

/** Pixels that a pointer can slide before a press is a drag. */
const SLACK = 14;

interface Gesture {
  onStart?(): void;
  /** `by` is the way from the start, in the table's own pixels. */
  onMove(by: Point, at: Point): void;
  /** `at` is in the table's own pixels; `undefined` if the browser took the pointer away. */
  onEnd(at: Point | undefined, by: Point, ms: number): void;
}

/** Follows one pointer from its press on `element`, and no other. A drag leaves no click behind. */
export function followDrag(
  press: PointerEvent,
  element: HTMLElement,
  motion: Motion,
  gesture: Gesture,
): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const toLocal = motion.localiser();
  const start = toLocal(press);
  const listening = new AbortController();
  const { signal } = listening;
  let dragging = false;

  const onEvent = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    const at = toLocal(event);
    const by = { x: at.x - start.x, y: at.y - start.y };
    if (event.type === 'pointermove') {
      if (!dragging && distance(at, start) < SLACK) return;
      if (!dragging) gesture.onStart?.();
      dragging = true;
      return gesture.onMove(by, at);
    }
    listening.abort();
    if (!dragging) return;
    const swallow = (click: Event): void => click.stopPropagation();
    element.addEventListener('click', swallow, { capture: true, signal: AbortSignal.timeout(0) });
    gesture.onEnd(event.type === 'pointerup' ? at : undefined, by, event.timeStamp - press.timeStamp);
  };
  element.setPointerCapture(press.pointerId);
  for (const type of ['pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, onEvent, { signal });
}

/**
 * A `touchmove` listener for what holds dragged pieces. Chromium takes a brisk drag for a fling even where nothing may
 * scroll, and spends the next tap on stopping it.
 */
export const withoutFling = {
  passive: false,
  handleEvent(event: TouchEvent): void {
    if (event.cancelable && (event.target as Element).closest('[data-dragged]')) event.preventDefault();
  },
};
