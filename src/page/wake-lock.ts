import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from './cross-document-element.js';

/** Keeps the screen on while that is wanted. A browser lets go whenever the page is hidden, so it is asked again after. */
export class WakeLock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isWanted: () => boolean;
  #held?: Promise<WakeLockSentinel | undefined>;
  #listening?: AbortController;

  constructor(host: ReactiveElement, isWanted: () => boolean) {
    this.#host = host;
    this.#isWanted = isWanted;
    host.addController(this);
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#host.ownerDocument.addEventListener('visibilitychange', () => this.hostUpdated(), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.hostUpdated();
  }

  hostUpdated(): void {
    const host = this.#host;
    if (host.isConnected && !host.ownerDocument.hidden && this.#isWanted()) {
      // A page on plain http has none, and a phone that is saving power refuses.
      this.#held ??= windowOf(host)
        .navigator.wakeLock?.request('screen')
        .catch(() => undefined);
    } else {
      void this.#held?.then((lock) => lock?.release());
      this.#held = undefined;
    }
  }
}
