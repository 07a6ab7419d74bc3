import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Send } from '../../../connect/connection.js';
import type { Analysis, MoveOf, View } from '../../../engine/view.js';

/** Asks for a hint on the position on show, and forgets it when that changes. */
export class HintController<V extends View> implements ReactiveController {
  hint?: Analysis<MoveOf<V>>[];

  readonly #host: ReactiveControllerHost;
  readonly #send: Send<V>;
  readonly #onFailure: () => void;
  #asking?: AbortController;

  constructor(host: ReactiveControllerHost, send: Send<V>, onFailure: () => void) {
    this.#host = host;
    this.#send = send;
    this.#onFailure = onFailure;
    host.addController(this);
  }

  /** Whether a hint is on show or on its way. */
  get isAsked(): boolean {
    return !!this.#asking;
  }

  hostDisconnected(): void {
    this.forget();
  }

  /** Resolves to the best move, if the hint has come and is still wanted. */
  async ask(version: number): Promise<Analysis<MoveOf<V>> | undefined> {
    this.forget();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const reply = await this.#send({ type: 'hint', version }, signal);
    if (signal.aborted) return undefined;
    if (!reply.ok) {
      this.forget();
      if (reply.code === 'unavailable') this.#onFailure();
      return undefined;
    }
    this.hint = reply.answer;
    this.#host.requestUpdate();
    return this.hint[0];
  }

  forget(): void {
    this.#asking?.abort();
    this.#asking = undefined;
    this.hint = undefined;
    this.#host.requestUpdate();
  }
}
