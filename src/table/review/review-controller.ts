import type { Send } from '../../connect/connection.js';
import type { View } from '../../engine/view.js';
import type { Definition } from '../definition.js';
import type { ModeEvent } from '../state/mode.js';
import type { TableTools } from '../state/tools.js';
import type { Review, ReviewTools } from './review.js';

/** Loads the review when it is asked for, and holds it while it is open. */
export class ReviewController<V extends View> {
  review?: Review<V>;

  readonly #tools: Omit<ReviewTools<V>, 'onDone' | 'asHtml'>;
  readonly #definition: Definition<V>;
  readonly #changeMode: (event: ModeEvent) => void;
  /** Stands for the latest request. One that has been overtaken opens nothing. */
  #opening?: object;

  constructor(
    definition: Definition<V>,
    tools: TableTools<V>,
    send: Send<V>,
    changeMode: (event: ModeEvent) => void,
  ) {
    this.#tools = { ...tools, send, onFailure: tools.notices.loadFailed };
    this.#definition = definition;
    this.#changeMode = changeMode;
  }

  async open(version: number): Promise<void> {
    const { send, onFailure } = this.#tools;
    const opening = {};
    this.#opening = opening;
    const [loaded, start] = await Promise.all([
      Promise.all([import('./review.js'), this.#definition.loadAsHtml()]).catch(() => undefined),
      send({ type: 'review', version, step: 0 }),
    ]);
    if (opening !== this.#opening) return;
    if (!loaded || (!start.ok && start.code === 'unavailable')) return onFailure();
    if (!start.ok) return;
    this.close();
    const [{ Review }, { asHtml }] = loaded;
    const tools = { ...this.#tools, asHtml, onDone: () => this.finish() };
    this.review = new Review(tools, version, start.answer);
    this.#changeMode({ type: 'startReview' });
  }

  finish(): void {
    this.close();
    this.#changeMode({ type: 'endReview' });
  }

  close(): void {
    this.review?.close();
    this.review = undefined;
    this.#opening = undefined;
  }
}
