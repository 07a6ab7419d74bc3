import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { analyse } from '../../engine/bots.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Analysis, MoveOf, View } from '../../engine/view.js';

/** Works out a hint for the position on show, and forgets it when that changes. */
export class Coach<V extends View> implements ReactiveController {
  hint?: Analysis<MoveOf<V>>[];

  readonly #host: ReactiveControllerHost;
  #asking?: AbortController;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  /** Whether a hint is on show or on its way. */
  get asked(): boolean {
    return !!this.#asking;
  }

  hostDisconnected(): void {
    this.forget();
  }

  /** Resolves to whether the hint is now on show. Rejects if the solver cannot be loaded. */
  async ask(ruleset: Ruleset<V>, view: V): Promise<boolean> {
    this.forget();
    const { signal } = (this.#asking = new AbortController());
    try {
      const hint = await analyse(ruleset, view, { signal });
      signal.throwIfAborted();
      this.hint = hint;
      this.#host.requestUpdate();
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      this.forget();
      throw error;
    }
  }

  forget(): void {
    this.#asking?.abort();
    this.#asking = this.hint = undefined;
    this.#host.requestUpdate();
  }
}
