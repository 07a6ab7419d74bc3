import type { ReactiveController, ReactiveElement } from 'lit';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const PLACES: Record<string, number | undefined> = { Home: 0, End: -1 };

function isUsable(element: Element): boolean {
  return element.isConnected && !element.matches(':disabled') && !element.closest('[inert]');
}

function focusClicked(event: Event): void {
  const button = (event.composedPath() as HTMLElement[]).find(({ localName }) => localName === 'button');
  if (event.isTrusted && event.target === event.currentTarget)
    button?.focus({ preventScroll: true, focusVisible: (event as MouseEvent).detail ? false : undefined });
}

/**
 * Keeps focus somewhere useful when the thing that had it leaves the table. It only ever moves
 * focus that was already inside. Templates mark where it should go with `data-focus`, the lowest
 * number first; while there is nothing to do, it rests on the status line.
 */
export class FocusController implements ReactiveController {
  /** Whether the last thing that the player did here was with the keys. */
  usesKeys = false;

  readonly #host: ReactiveElement;
  #held: Element | null = null;
  #wanted?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('pointerdown', () => {
      this.usesKeys = false;
    });
    // Safari gives no focus to a button that is clicked, and so none would be handed on to the panel that it opens.
    host.addEventListener('click', focusClicked, { capture: true });
    host.addEventListener('keydown', () => {
      if (!this.usesKeys) host.requestUpdate();
      this.usesKeys = true;
    });
  }

  /** Sends focus to `selector` after the next update, if the table has it. */
  sendTo(selector: string): void {
    this.#wanted = selector;
  }

  hostUpdate(): void {
    this.#held ??= this.#host.shadowRoot?.activeElement ?? null;
  }

  async hostUpdated(): Promise<void> {
    if (this.#held) await this.#host.updateComplete;
    const root = this.#host.shadowRoot!;
    const [held, wanted] = [this.#held, this.#wanted];
    this.#held = null;
    this.#wanted = undefined;
    const now = root.activeElement;
    const isWellPlaced = now && isUsable(now) && !now.matches('[data-rest]');
    if (!held || (isWellPlaced && !wanted)) return;
    const { activeElement: outer, body } = this.#host.ownerDocument;
    const hasLeftTheTable = !now && outer && outer !== body && !outer.contains(this.#host);
    if (hasLeftTheTable) return;

    const usable = (selector: string): HTMLElement[] =>
      [...root.querySelectorAll<HTMLElement>(selector)].filter(isUsable);
    const marked = usable('[data-focus]').sort((a, b) => Number(a.dataset.focus) - Number(b.dataset.focus));
    const target = (wanted && usable(wanted)[0]) || marked[0] || usable('[data-rest]')[0];
    target?.focus({ preventScroll: true });
  }
}

/** A `keydown` listener for a row of pieces: the arrows, Home and End move among those that can be pressed. */
export function moveWithArrows(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button:enabled')];
  const from = buttons.indexOf(event.target as HTMLElement);
  const to = PLACES[event.key] ?? from + STEPS[event.key];
  if (from < 0 || Number.isNaN(to)) return;
  event.preventDefault();
  buttons.at(to % buttons.length)!.focus();
}
