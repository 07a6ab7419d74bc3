import type { ReactiveController, ReactiveElement } from 'lit';
import type { View } from '../../../engine/view.js';
import { RELOAD, takeCarried, type Carried } from '../../../page/reload.js';
import type { TableModel } from '../../model/table-model.js';

/** The public members of a game's tag that carry its game. */
export interface SavingTag extends ReactiveElement {
  storageKey?: string | null;
  save(): unknown;
  load(saved: unknown): boolean;
}

/** Carries a table's game and the player's settings across the reload that a notice offers. */
export class ReloadController<V extends View> implements ReactiveController {
  readonly #host: SavingTag;
  readonly #model: TableModel<V>;
  /** What came across, until the table has a game of its own for it to replace. */
  #carried?: Partial<Carried>;

  constructor(host: SavingTag, model: TableModel<V>) {
    this.#host = host;
    this.#model = model;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener(RELOAD, this.#handOver);
  }

  hostDisconnected(): void {
    removeEventListener(RELOAD, this.#handOver);
  }

  hostUpdate(): void {
    // A stored game resumes by itself, and another tab may have played on.
    if (this.#host.storageKey) return;
    this.#carried ??= takeCarried(this.#name) ?? {};
    const { game, preferences } = this.#carried;
    if (!preferences || !this.#model.update) return;
    this.#carried = {};
    this.#model.prefer(preferences);
    if (game && this.#host.save()) this.#host.load(game);
  }

  get #name(): string {
    return location.pathname + this.#host.localName + this.#host.id;
  }

  readonly #handOver = (event: Event): void => {
    if (this.#host.storageKey) return;
    const { update, preferences } = this.#model;
    // A puzzle or a replay is set up by its page. As a save it would be an ordinary game.
    const game = update?.isStudy ? undefined : this.#host.save();
    (event as CustomEvent<Carried[]>).detail.push({ table: this.#name, game, preferences, ...this.#carried });
  };
}
