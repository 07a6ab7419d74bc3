import type { ReactiveElement } from 'lit';
import { windowOf } from '../../../page/cross-document-element.js';

/** A page that is given no frames, as in a frame that is out of sight, still has its table drawn after this long. */
const LONGEST_WAIT_MS = 250;

/** Holds a drawing back for one frame, in which the moved piece alone is painted and sets off. */
export class NextFrame {
  readonly #host: ReactiveElement;
  #release?: () => void;
  #isHurried = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Resolves at the start of the frame after the coming one. */
  wait(): Promise<void> | undefined {
    if (this.#isHurried) return undefined;
    const { requestAnimationFrame } = windowOf(this.#host);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT_MS);
      const release = (): void => {
        clearTimeout(timer);
        resolve();
      };
      this.#release = release;
      requestAnimationFrame(() => requestAnimationFrame(release));
    });
  }

  /** Somebody needs the whole drawing now. */
  readonly hurry = (): void => {
    this.#isHurried = this.#host.isUpdatePending;
    this.#release?.();
  };

  hostUpdated(): void {
    this.#isHurried = false;
  }
}
