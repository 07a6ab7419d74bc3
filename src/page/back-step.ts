import type { ReactiveController, ReactiveElement } from 'lit';

/** While a view lies over a tag, it has a step of its own in the history, so that a phone's Back closes it and stays on the page. */
export class BackStep implements ReactiveController {
  readonly #isOpen: () => boolean;
  readonly #close: () => void;
  #hasStep = false;

  constructor(host: ReactiveElement, isOpen: () => boolean, close: () => void) {
    this.#isOpen = isOpen;
    this.#close = close;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('popstate', this.#onBack);
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#onBack);
    this.#hasStep = false;
  }

  hostUpdated(): void {
    if (this.#isOpen() === this.#hasStep) return;
    this.#hasStep = !this.#hasStep;
    if (this.#hasStep) history.pushState(history.state, '');
    else history.back();
  }

  readonly #onBack = (): void => {
    if (!this.#hasStep) return;
    this.#hasStep = false;
    this.#close();
  };
}
