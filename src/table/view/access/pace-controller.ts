import type { ReactiveController, ReactiveElement } from 'lit';
import type { Pace } from '../../../host/protocol/game.js';
import { windowOf } from '../../../page/cross-document-element.js';

/** Tells the host how fast to go, whenever that changes. Nothing moves while the table is off the page. */
export class PaceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #paceFor: (isInSight: boolean) => Pace | undefined;
  readonly #send: (pace: Pace) => void;
  #observer?: IntersectionObserver;
  #document?: Document;
  #isInView = false;
  #sent?: string;

  constructor(
    host: ReactiveElement,
    paceFor: (isInSight: boolean) => Pace | undefined,
    send: (pace: Pace) => void,
  ) {
    this.#host = host;
    this.#paceFor = paceFor;
    this.#send = send;
    host.addController(this);
  }

  get isInSight(): boolean {
    return this.#isInView && !this.#host.ownerDocument.hidden;
  }

  hostConnected(): void {
    this.#observer = new (windowOf(this.#host).IntersectionObserver)((entries) => {
      this.#isInView = entries.at(-1)!.isIntersecting;
      this.#report();
    });
    this.#observer.observe(this.#host);
    this.#document = this.#host.ownerDocument;
    this.#document.addEventListener('visibilitychange', this.#report);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#document?.removeEventListener('visibilitychange', this.#report);
    this.#report();
  }

  hostUpdated(): void {
    this.#report();
  }

  readonly #report = (): void => {
    const pace = this.#paceFor(this.isInSight);
    if (!pace) return;
    pace.isPaused ||= !this.#host.isConnected;
    const text = JSON.stringify(pace);
    if (text === this.#sent) return;
    this.#sent = text;
    this.#send(pace);
  };
}
