import type { ReactiveController, ReactiveElement } from 'lit';
import type { TableUpdate } from '../../connect/connection.js';
import { PACE, type Speed } from '../../host/protocol/speed.js';
import { isSettled, type View } from '../../engine/view.js';
import type { Pace } from '../../host/protocol/game.js';
import { windowOf } from '../../page/cross-document-element.js';

import type { Mode } from './mode.js';

/** What the pace depends on, apart from whether the table can be seen. */
export interface PaceInputs {
  speed: Speed;
  mode: Mode;
  /** Whether the player uses keys, is reading a hint, or has asked for no time limit. */
  needsTime: boolean;
}

export function isBotsTurn({ view, seats }: Pick<TableUpdate<View>, 'view' | 'seats'>): boolean {
  return !isSettled(view) && !!seats[view.turn!].bot;
}

/** Tells the host how fast to go. Bots wait while the table is off the page, out of sight or under a panel. */
export class PaceController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #send: (pace: Pace) => void;
  #observer?: IntersectionObserver;
  #document?: Document;
  #isInView = false;
  #inputs?: PaceInputs;
  #sent?: string;

  constructor(host: ReactiveElement, send: (pace: Pace) => void) {
    this.#host = host;
    this.#send = send;
    host.addController(this);
  }

  set(inputs: PaceInputs): void {
    this.#inputs = inputs;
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
    if (!this.#inputs) return;
    const { speed, mode, needsTime } = this.#inputs;
    const factor = PACE[speed];
    const isUnseen = !this.#isInView || this.#host.ownerDocument.hidden || mode.panel !== 'none';
    const pace: Pace = {
      factor,
      isPaused: !this.#host.isConnected || (isUnseen && factor > 0),
      isTimed: !needsTime && factor > 0 && speed !== 'slow',
    };
    const text = JSON.stringify(pace);
    if (text === this.#sent) return;
    this.#sent = text;
    this.#send(pace);
  };
}
