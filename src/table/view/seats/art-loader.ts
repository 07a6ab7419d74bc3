import type { ReactiveElement } from 'lit';
import { windowOf } from '../../../page/cross-document-element.js';
import type { Art } from '../../model/table-state.js';

/** Fetches the characters' artwork once the table has been painted. Without it, play goes on with empty chairs. */
export class ArtLoader {
  readonly #host: ReactiveElement;
  #art?: Art;
  #isAsked = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** What there is so far. */
  get(): Art | undefined {
    if (!this.#isAsked) windowOf(this.#host).requestAnimationFrame(() => setTimeout(() => void this.#load()));
    this.#isAsked = true;
    return this.#art;
  }

  async #load(): Promise<void> {
    this.#art = await import('./faces.js').catch(() => undefined);
    this.#host.requestUpdate();
  }
}
