import type { Point } from '../table/motion/motion.js';
import type { Motion } from '../table/motion/motion.js';

/** Pixels that the pointer has to travel before a press is a drag. */
const SLACK = 6;

interface Gesture {
  onStart?(): void;
  /** `by` is the way from the start, in the table's own pixels. */
  onMove(by: Point): void;
  /** `at` is in the table's own pixels; `undefined` if the browser took the pointer away. */
  onEnd?(at: Point | undefined): void;
}

/** Follows one press on `element`. Its listeners go when the pointer does, and a drag leaves no click behind. */
export function follow(press: PointerEvent, element: HTMLElement, motion: Motion, gesture: Gesture): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const local = ({ clientX: x, clientY: y }: PointerEvent): Point => motion.toLocal({ x, y });
  const start = local(press);
  const listening = new AbortController();
  const { signal } = listening;
  let dragging = false;

  const move = (event: PointerEvent): void => {
    const { x, y } = local(event);
    if (!dragging && Math.hypot(x - start.x, y - start.y) < SLACK) return;
    if (!dragging) gesture.onStart?.();
    dragging = true;
    gesture.onMove({ x: x - start.x, y: y - start.y });
  };
  const end = (event: PointerEvent): void => {
    listening.abort();
    if (!dragging) return;
    const swallow = (click: Event): void => click.stopPropagation();
    element.addEventListener('click', swallow, { capture: true, signal: AbortSignal.timeout(0) });
    gesture.onEnd?.(event.type === 'pointerup' ? local(event) : undefined);
  };
  element.setPointerCapture(press.pointerId);
  element.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, end, { signal });
}

/** Lets a playable tile be dragged from the hand. `onDrop` is called if it is let go over the field. */
export function dragTile(
  press: PointerEvent,
  motion: Motion,
  onDrop: (tile: string, at: Point) => void,
  onLift?: (tile: string) => void,
): void {
  const held = (press.target as Element).closest<HTMLElement>('.held:enabled');
  if (!held) return;
  const tile = held.dataset.tile!;
  follow(press, held, motion, {
    onStart() {
      held.toggleAttribute('data-dragged', true);
      onLift?.(tile);
    },
    onMove: ({ x, y }) => held.style.setProperty('transform', `translate(${x}px, ${y}px)`),
    onEnd(at) {
      const field = motion.find('.field')!;
      const { x, y } = motion.spotOf(field)!;
      if (at && Math.abs(at.x - x) < field.offsetWidth / 2 && Math.abs(at.y - y) < field.offsetHeight / 2)
        onDrop(tile, at);
      held.toggleAttribute('data-dragged', false);
      held.style.removeProperty('transform');
    },
  });
}
