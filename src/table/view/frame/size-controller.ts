import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../../../page/cross-document-element.js';
import type { Size } from '../../model/places.js';

/** Knows the table's size, and has it drawn again when that changes. */
export class SizeController implements ReactiveController {
  /** At first, what a table that is not displayed is planned for. */
  size: Size = { width: 704, height: 608 };

  readonly #host: ReactiveElement;
  #observer?: ResizeObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Has the table measured straight after the next drawing, which changes its size. */
  measureAgain(): void {
    this.hostDisconnected();
  }

  hostUpdated(): void {
    if (this.#observer || !this.#host.isConnected) return;
    this.#observer = new (windowOf(this.#host).ResizeObserver)(this.measure);
    this.#observer.observe(this.#frame);
    this.measure();
  }

  readonly measure = (): void => {
    // Asked for a client size alone, WebKit has not yet resolved the container units that the height comes from.
    this.#frame.getBoundingClientRect();
    const { clientWidth: width, clientHeight: height } = this.#frame;
    if (!width || !height || (width === this.size.width && height === this.size.height)) return;
    this.size = { width, height };
    this.#host.requestUpdate();
  };

  get #frame(): Element {
    return this.#host.renderRoot.querySelector('.frame')!;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
