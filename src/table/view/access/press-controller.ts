import type { ReactiveElement } from 'lit';
import { windowOf } from '../../../page/cross-document-element.js';
import { Arming, type Press } from '../../model/arming.js';

const PRESSABLE = 'button:enabled:not([aria-disabled=true])';

function meaningOf(element: HTMLElement): string {
  return element.dataset.means ?? element.textContent;
}

/** Holds each press of a finger or a mouse to what was on show when it went down. Keys need no aim, and always count. */
export class PressController {
  readonly #host: ReactiveElement;
  readonly #onRefusal: (button: HTMLElement) => void;
  readonly #arming = new Arming();
  /** The press that is down or has just come up, and its latest event. */
  #held?: { press: Press; button?: HTMLElement; event: Event };

  constructor(host: ReactiveElement, onRefusal: (button: HTMLElement) => void) {
    this.#host = host;
    this.#onRefusal = onRefusal;
    host.addEventListener('pointerdown', this.#onDown, { capture: true });
    host.addEventListener('pointerup', this.#onUp, { capture: true });
    host.addEventListener('click', this.#onClick, { capture: true });
    host.addEventListener('keydown', (event) => {
      this.#held = undefined;
      // A key that is held down would press each button that focus moves on to.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
  }

  /** A position has been drawn. */
  show(version: number): void {
    this.#arming.show(version, windowOf(this.#host).performance.now());
  }

  /** Whether whatever is being handled now may make a move, or show a hand. */
  allows(): boolean {
    const held = this.#held;
    if (!held?.event.eventPhase || this.#arming.allows(held.press)) return true;
    if (held.button) this.#onRefusal(held.button);
    return false;
  }

  /** A sheet's backdrop counts too, as a press on it can uncover the table. */
  #pressedIn(event: Event): HTMLElement | undefined {
    // What the page has put in a slot is the page's.
    const path = event.target === this.#host ? (event.composedPath() as HTMLElement[]) : [];
    return path
      .slice(0, path.indexOf(this.#host))
      .find((node, depth) => node.matches?.(depth ? PRESSABLE : `${PRESSABLE}, .backdrop`));
  }

  readonly #onDown = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const button = this.#pressedIn(event);
    const target = button && {
      ...button.getBoundingClientRect().toJSON(),
      // Whatever is harmless may be pressed in any order, as one thing.
      meaning: button.closest('[data-harmless]') ? '' : meaningOf(button),
      repeats: button.hasAttribute('data-repeats'),
    };
    const press = this.#arming.press(target, event, event.timeStamp);
    this.#held = { press, button, event };
    if (!button || press.target) return;
    event.stopPropagation();
    this.#onRefusal(button);
  };

  /** Some browsers tell nothing of a finger that goes down on a disabled button. */
  readonly #onUp = (event: PointerEvent): void => {
    if (event.isPrimary)
      this.#held = { press: { time: 0 }, ...(this.#held?.event.type === 'pointerdown' && this.#held), event };
  };

  readonly #onClick = (event: MouseEvent): void => {
    const held = this.#held;
    // A press by key or by a screen reader has no click count, or no finger before it.
    if (!event.detail || held?.event.type !== 'pointerup') return;
    held.event = event;
    const button = this.#pressedIn(event);
    const meant = held.press.target?.meaning;
    if (button && meant !== '' && meant !== meaningOf(button)) event.stopPropagation();
  };
}
