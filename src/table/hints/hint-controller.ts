import type { ReactiveController } from 'lit';
import type { Send } from '../../connect/connection.js';
import type { Analysis, MoveOf, View } from '../../engine/view.js';
import type { TableState } from '../state/table-state.js';
import type { TableTools } from '../state/tools.js';

/** Asks for a hint on the position on show, and forgets it when that changes. */
export class HintController<V extends View> implements ReactiveController {
  hint?: Analysis<MoveOf<V>>[];

  readonly #tools: TableTools<V>;
  readonly #send: Send<V>;
  #asking?: AbortController;

  constructor(tools: TableTools<V>, send: Send<V>) {
    this.#tools = tools;
    this.#send = send;
    tools.host.addController(this);
  }

  /** Whether a hint is on show or on its way. */
  get isAsked(): boolean {
    return !!this.#asking;
  }

  hostDisconnected(): void {
    this.forget();
  }

  /** `stateNow` is the table as it is when the hint has come. */
  async toggle(version: number, stateNow: () => TableState<V>): Promise<void> {
    const { host, notices, announcer } = this.#tools;
    if (this.isAsked) return this.forget();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    host.requestUpdate();
    const reply = await this.#send({ type: 'hint', version }, signal);
    if (signal.aborted) return;
    if (!reply.ok) {
      if (reply.code === 'unavailable') notices.loadFailed();
      return this.forget();
    }
    this.hint = reply.answer;
    const [state, [best]] = [stateNow(), this.hint];
    const move = state.definition.narrator.nameMove(state, best.move);
    announcer.say(`${state.say('hint')}: ${move}, ${state.guide?.explain(state, best)}`);
  }

  forget(): void {
    this.#asking?.abort();
    this.#asking = undefined;
    this.hint = undefined;
    this.#tools.host.requestUpdate();
  }
}
