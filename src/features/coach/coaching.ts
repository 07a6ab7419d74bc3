import { withPartsForAnyGame } from '../../engine/on-demand.js';
import type { Coach } from '../../engine/review/coach.js';
import { isSettled, type View } from '../../engine/view.js';
import type { Definition } from '../../table/model/definition.js';
import type { Display, Staged, TableState } from '../../table/model/table-state.js';
import type { CoachingFeature, TableTools } from '../../table/view/feature.js';
import { mergeSlots, type Slots } from '../../table/view/frame/slots.js';
import type { Learning } from './learning/learning.js';
import { loadCoach } from './load-coach.js';
import type { Review } from './review/review.js';
import { renderTracker } from './tracker.js';

/** Holds the review, the tracker and the lessons of one table. The first and the last are fetched when they are asked for. */
class Coaching<V extends View> implements CoachingFeature<V> {
  readonly #tools: TableTools<V>;
  readonly #coach: Coach<V>;
  #review?: Review<V>;
  /** Stands for the latest request. One that has been overtaken opens nothing. */
  #opening?: object;
  #learning?: Learning<V>;
  #learningLoading?: Promise<Learning<V> | undefined>;
  #isTracking = false;
  #wasTracking = false;

  constructor(tools: TableTools<V>, coach: Coach<V>) {
    this.#tools = tools;
    this.#coach = coach;
    tools.host.renderRoot.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent), {
      capture: true,
    });
  }

  adjust(display: Display<V>): Display<V> {
    return { ...display, hasNotes: !!this.#openReview || this.#showsTracker };
  }

  inPlaceOf(update: Staged<V>): Staged<V> {
    return this.#openReview?.inPlaceOf(update) ?? update;
  }

  update({ mode }: Display<V>, state: TableState<V> | undefined): void {
    if (this.#isTracking !== this.#wasTracking)
      this.#tools.focus.sendTo(this.#isTracking ? '.tracker' : '[data-name=menu]');
    this.#wasTracking = this.#isTracking;
    if (state) this.#openReview?.update(state);
    if (!this.#openReview) {
      this.#review?.close();
      this.#review = undefined;
    }
    if (mode.panel === 'learn') void this.#loadLearning();
    this.#learning?.update(state);
  }

  render({ mode }: Display<V>, state: TableState<V> | undefined): Slots {
    if (!state) return {};
    const close = (): void => this.toggleTracker();
    const hasTracker = this.#showsTracker && mode.hint !== 'asked';
    return mergeSlots([
      { notes: hasTracker ? renderTracker(state, this.#coach.track!(state.view), close) : undefined },
      this.#openReview?.render(state) ?? {},
      { sheet: this.#learning?.render(state) },
    ]);
  }

  async review(version: number): Promise<void> {
    const { send, model, notices } = this.#tools;
    const [opening, shown] = [{}, model.update];
    this.#opening = opening;
    const [loaded, start] = await Promise.all([
      withPartsForAnyGame(import('./review/review.js')).catch(() => undefined),
      send({ type: 'review', version, step: 0 }),
    ]);
    if (opening !== this.#opening || shown?.cause !== model.update?.cause) return;
    if (!loaded || (!start.ok && start.code === 'unavailable')) return notices.loadFailed();
    if (!start.ok) return;
    this.#review?.close();
    this.#review = new loaded.Review(this.#tools, this.#coach, version, start.answer, () =>
      this.#loadLearning(),
    );
    model.changeMode({ type: 'startReview' });
  }

  toggleTracker(): void {
    this.#isTracking = !this.#isTracking;
    this.#tools.host.requestUpdate();
  }

  async showPath(): Promise<void> {
    (await this.#loadLearning())?.showPath();
  }

  get #openReview(): Review<V> | undefined {
    return this.#tools.model.mode.play === 'reviewing' ? this.#review : undefined;
  }

  /** Once the hands are turned over there is nothing to remember. */
  get #showsTracker(): boolean {
    const { displayOptions, update } = this.#tools.model;
    const view: (V & { hands?: unknown }) | undefined = update?.view;
    const isInPlay = !!view && !isSettled(view) && !view.hands;
    return this.#isTracking && isInPlay && displayOptions.hints && !!this.#coach.track;
  }

  /** Escape closes whatever lies over the tracker first. */
  #onKey(event: KeyboardEvent): void {
    const { panel, log, hint } = this.#tools.model.mode;
    const isOnTop = this.#showsTracker && panel === 'none' && log === 'closed' && hint === 'none';
    if (event.key !== 'Escape' || !isOnTop) return;
    event.preventDefault();
    event.stopPropagation();
    this.toggleTracker();
  }

  #loadLearning(): Promise<Learning<V> | undefined> {
    const { host, model, notices } = this.#tools;
    this.#learningLoading ??= withPartsForAnyGame(import('./learning/learning.js')).then(
      ({ Learning }) => {
        this.#learning = new Learning(this.#tools, this.#coach);
        host.requestUpdate();
        return this.#learning;
      },
      () => {
        this.#learningLoading = undefined;
        if (model.mode.panel === 'learn') model.changeMode({ type: 'close' });
        return notices.loadFailed();
      },
    );
    return this.#learningLoading;
  }
}

export async function startCoaching<V extends View>(
  tools: TableTools<V>,
  definition: Definition<V>,
): Promise<CoachingFeature<V>> {
  return new Coaching(tools, await loadCoach(tools, definition));
}
