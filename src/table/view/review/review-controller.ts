import type { TableState } from '../../model/table-state.js';
import type { View } from '../../../engine/view.js';
import type { Definition } from '../../model/definition.js';
import type { TableTools } from '../feature.js';
import type { Review } from './review.js';

/** Loads the review when it is asked for, and holds it while it is open. */
export class ReviewController<V extends View> {
  readonly #tools: TableTools<V>;
  readonly #definition: Definition<V>;
  #review?: Review<V>;
  /** Stands for the latest request. One that has been overtaken opens nothing. */
  #opening?: object;

  constructor(definition: Definition<V>, tools: TableTools<V>) {
    this.#tools = tools;
    this.#definition = definition;
  }

  get review(): Review<V> | undefined {
    return this.#tools.model.mode.play === 'reviewing' ? this.#review : undefined;
  }

  update(state: TableState<V> | undefined): void {
    if (this.review) return state && this.review.announceStep(state);
    this.#review?.close();
    this.#review = undefined;
  }

  async open(version: number): Promise<void> {
    const { send, model, notices } = this.#tools;
    const [opening, shown] = [{}, model.update];
    this.#opening = opening;
    const [loaded, start] = await Promise.all([
      Promise.all([import('./review.js'), this.#definition.loadAsHtml()]).catch(() => undefined),
      send({ type: 'review', version, step: 0 }),
    ]);
    if (opening !== this.#opening || shown?.cause !== model.update?.cause) return;
    if (!loaded || (!start.ok && start.code === 'unavailable')) return notices.loadFailed();
    if (!start.ok) return;
    this.#review?.close();
    const [{ Review }, { asHtml }] = loaded;
    this.#review = new Review({ ...this.#tools, asHtml }, version, start.answer);
    model.changeMode({ type: 'startReview' });
  }
}
