import type { ReactiveController } from 'lit';
import type { Analysis, MoveOf, View } from '../../../engine/view.js';
import type { TableState } from '../../model/table-state.js';
import type { TableTools } from '../feature.js';

/** Fetches the hint on the position on show, for as long as the table's mode asks for it. */
export class HintController<V extends View> implements ReactiveController {
  hint?: Analysis<MoveOf<V>>[];

  readonly #tools: TableTools<V>;
  #asking?: AbortController;
  #version?: number;

  constructor(tools: TableTools<V>) {
    this.#tools = tools;
    tools.host.addController(this);
  }

  hostDisconnected(): void {
    this.#tools.model.changeMode({ type: 'dropHint' });
  }

  update(state: TableState<V> | undefined): void {
    const version = state?.mode.hint === 'asked' ? state.version : undefined;
    if (version === this.#version) return;
    this.#version = version;
    this.#asking?.abort();
    this.hint = undefined;
    if (version !== undefined) void this.#ask(state!);
  }

  async #ask(state: TableState<V>): Promise<void> {
    const { send, model, notices, announcer } = this.#tools;
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const reply = await send({ type: 'hint', version: state.version }, signal);
    if (signal.aborted || model.mode.hint !== 'asked') return;
    if (!reply.ok) {
      if (reply.code === 'unavailable') notices.loadFailed();
      return model.changeMode({ type: 'dropHint' });
    }
    this.hint = reply.answer;
    const [best] = this.hint;
    const move = state.definition.narrator.nameMove(state, best.move);
    announcer.say(`${state.say('hint')}: ${move}, ${state.guide?.explain(state, best)}`);
  }
}
