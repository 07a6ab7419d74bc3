/** Keys and drags that a widget uses stop at it, so that no slide turns and no carousel moves under the player. */

const FIELD = 'input, select, textarea';
const PLAYS = /^( |Enter|Arrow\w+|Home|End)$/;

function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto';
}

function usesKey(event: KeyboardEvent, path: Element[]): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (event.defaultPrevented) return true;
  // A page cannot see that the focus is in a field. AltGr, which types letters, counts as Ctrl and Alt.
  const isShortcut = (metaKey || (ctrlKey && !altKey)) && /^[^acvxyz]$/i.test(key);
  if (path[0].matches(FIELD)) return !isShortcut && !/^(Tab|Escape|F\d+)$/.test(key);
  return !ctrlKey && !metaKey && !altKey && (PLAYS.test(key) || (/^Page/.test(key) && path.some(scrolls)));
}

/** Templates mark what can be dragged with `data-drags`. */
function usesDrag({ type, pointerId }: PointerEvent, path: Element[]): boolean {
  // A pointer that is only passing over is the page's.
  if (type === 'pointermove' && !path[0].hasPointerCapture(pointerId)) return false;
  return path.some((element) => element.matches(`${FIELD}, [data-drags]`)) || path.some(scrolls);
}

export function keepOwnInput(host: HTMLElement): void {
  const keep = <E extends Event>(types: string[], uses: (event: E, path: Element[]) => boolean): void => {
    const listener = (event: Event): void => {
      const whole = event.composedPath() as Element[];
      const inside = whole.slice(0, whole.indexOf(host)).filter((node) => node.matches);
      if (event.target === host && inside.length && uses(event as E, inside)) event.stopPropagation();
    };
    for (const type of types) host.addEventListener(type, listener, { passive: true });
  };
  keep(['keydown', 'keypress', 'keyup'], usesKey);
  keep(['pointerdown', 'pointermove', 'mousedown', 'touchstart', 'touchmove'], usesDrag);
}
