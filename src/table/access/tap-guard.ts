import type { ReactiveController, ReactiveElement } from 'lit';
import { clamp } from '../frame/rect.js';
import { localiser } from '../motion/space.js';
import { AFTER_PAINT_MS } from './after-paint.js';
import { PressJudge, type Target } from './press-judge.js';

const PRESSABLE = 'button:enabled:not([aria-disabled=true])';

function meaningOf(button: HTMLElement): string {
  return button.dataset.means ?? button.textContent;
}

/** Offsets take no notice of transforms, so a piece in flight counts where it will land. */
function targetOf(button: HTMLElement): Target {
  let [left, top] = [0, 0];
  for (
    let box: HTMLElement | null = button;
    box && !box.matches('.frame');
    box = box.offsetParent as HTMLElement
  ) {
    left += box.offsetLeft - box.scrollLeft;
    top += box.offsetTop - box.scrollTop;
  }
  return {
    meaning: meaningOf(button),
    left,
    top,
    right: left + button.offsetWidth,
    bottom: top + button.offsetHeight,
  };
}

interface Table {
  isOn(): boolean;
  version(): number;
  onRefusal(button: HTMLElement): void;
}

/** A press counts only for what the player could see there. It holds for every button and piece that is not `data-harmless`, and never for keys. */
export class TapGuard implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #table: Table;
  readonly #judge = new PressJudge();
  /** When the table was drawn, if that has yet to be noted. */
  #drawnAt?: number;
  /** What the pointer that is down may click: a meaning, or `null` for nothing. */
  #allowed?: string | null;

  constructor(host: ReactiveElement, table: Table) {
    this.#host = host;
    this.#table = table;
    host.addController(this);
    host.addEventListener('pointerdown', this.#onPress, { capture: true });
    host.addEventListener('click', this.#onClick, { capture: true });
    host.addEventListener('keydown', (event) => {
      this.#allowed = undefined;
      // A key that is held down would press each button that focus moves on to.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
  }

  /** Scrolling moves targets too, and is heard only inside the shadow root. */
  hostConnected(): void {
    this.#host.renderRoot.addEventListener('scroll', this.#onScroll, { capture: true });
  }

  readonly #onScroll = (): void => this.hostUpdated();

  /** The targets are measured once they have been painted, when that costs no layout. */
  hostUpdated(): void {
    if (this.#drawnAt !== undefined || !this.#table.isOn()) return;
    this.#drawnAt = performance.now();
    setTimeout(() => this.#note(), AFTER_PAINT_MS);
  }

  #note(): void {
    if (this.#drawnAt === undefined) return;
    const buttons = [...this.#host.renderRoot.querySelectorAll<HTMLElement>(PRESSABLE)];
    const targets = buttons.filter((button) => !button.closest('[inert]')).map(targetOf);
    this.#judge.note(targets, this.#table.version(), this.#drawnAt);
    this.#drawnAt = undefined;
  }

  #buttonOf(event: Event): HTMLElement | undefined {
    const root = this.#host.renderRoot;
    return event
      .composedPath()
      .find(
        (node): node is HTMLElement =>
          !!(node as Partial<Element>).matches?.(PRESSABLE) && root.contains(node as Node),
      );
  }

  readonly #onPress = (event: PointerEvent): void => {
    this.#allowed = undefined;
    if (!this.#table.isOn()) return;
    const button = this.#buttonOf(event);
    if (button?.closest('[data-harmless]')) return;
    this.#note();
    const target = button && targetOf(button);
    const { x, y } = localiser(this.#host.renderRoot)({ x: event.clientX, y: event.clientY });
    const at = target
      ? { x: clamp(x, target.left, target.right), y: clamp(y, target.top, target.bottom) }
      : { x, y };
    const isMeant = this.#judge.judge(
      target?.meaning,
      at,
      performance.now(),
      !button?.matches('.tool, .step'),
    );
    this.#allowed = isMeant ? (target?.meaning ?? null) : null;
    if (!button || isMeant) return;
    event.stopPropagation();
    this.#table.onRefusal(button);
  };

  readonly #onClick = (event: MouseEvent): void => {
    const allowed = this.#allowed;
    const button = this.#buttonOf(event);
    this.#allowed = undefined;
    // A press by key has no click count.
    if (event.detail && button && allowed !== undefined && allowed !== meaningOf(button))
      event.stopPropagation();
  };
}
