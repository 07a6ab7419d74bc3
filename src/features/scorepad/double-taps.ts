const DOUBLE = { ms: 400, pixels: 24 };

interface Tap {
  at: number;
  x: number;
  y: number;
  target: Element | null;
  text?: string;
}

/**
 * The second of a double tap counts only on the very control that took the first, as on a digit, and not on one marked
 * `data-once`. Anything else has only just come under the finger.
 */
export function ignoreDoubleTaps(root: ShadowRoot): void {
  let downAt = 0;
  let last: Tap | undefined;
  const onClick = (event: MouseEvent): void => {
    // A key has no place, and a label's field gets the same tap again.
    if (!event.detail || downAt === last?.at) return;
    const target = (event.target as Element).closest('button, label, tr, summary');
    const tap = { at: downAt, x: event.clientX, y: event.clientY, target, text: target?.textContent };
    const isSecond =
      last && tap.at - last.at < DOUBLE.ms && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE.pixels;
    if (
      isSecond &&
      (target !== last!.target || tap.text !== last!.text || target?.hasAttribute('data-once'))
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = tap;
    }
  };
  const onDown = ({ timeStamp }: Event): void => {
    downAt = timeStamp;
  };
  root.addEventListener('pointerdown', onDown, { capture: true });
  root.addEventListener('click', onClick as EventListener, { capture: true });
}
