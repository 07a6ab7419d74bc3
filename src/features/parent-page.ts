import { sum } from '../engine/data.js';
import { readFreeText } from '../text/typed.js';
import { clamp } from '../table/layout/rect.js';

/** What `embed.html` tells the page that frames it. It listens to nothing. */

const EVENTS = ['game-start', 'game-move', 'game-round-end', 'game-end', 'game-puzzle', 'game-error'];

/** However much a heading and comments take, the frame asks for this much for the table itself. */
const LEAST_TABLE_HEIGHT = 460;

/** A page's whole address will do. */
function readOrigin(given: string): string | undefined {
  const text = readFreeText(given);
  try {
    return /^https?:\/\/[^*]+$/i.test(text) ? new URL(text).origin : undefined;
  } catch {
    return undefined;
  }
}

/** A table fills the frame whatever its height, so this goes by the width, as a table's own height does in a page. */
function heightOf(part: Element): number {
  const frame = part.shadowRoot?.querySelector('.frame');
  if (!frame) return part.getBoundingClientRect().height;
  const around = [...part.shadowRoot!.querySelectorAll('.above, .below')].map(
    ({ clientHeight }) => clientHeight,
  );
  const own = Math.max(0.62 * frame.clientWidth, clamp(1.9 * frame.clientWidth, 540, 620));
  return sum(around) + Math.max(LEAST_TABLE_HEIGHT, own - sum(around));
}

/** Posts the events in `main`, and the height that it needs. Returns false, and posts nothing, if `given` is no origin. */
export function reportTo(given: string, main: HTMLElement): boolean {
  const origin = readOrigin(given);
  if (!origin || parent === window) return !!origin;
  const post = (type: string, detail: unknown): void =>
    parent.postMessage({ source: 'pipworks', type, detail }, origin);
  for (const type of EVENTS)
    main.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));

  let told: number | undefined;
  const observer = new ResizeObserver(() => {
    const height = Math.ceil(sum([...main.children].map(heightOf)));
    if (height !== told) post('height', { height });
    told = height;
  });
  // By the first frame the table has been drawn, and what it shares its box with has come.
  requestAnimationFrame(() => {
    for (const part of main.children) observer.observe(part.shadowRoot?.querySelector('.frame') ?? part);
  });
  return true;
}
