import type { ReactiveElement } from 'lit';
import type { Preferences } from '../../connect/preferences.js';
import { isSettled, type View } from '../../engine/view.js';
import type { Board } from '../board.js';
import type { Definition } from '../definition.js';
import { PlanController } from '../frame/plan-controller.js';
import type { Plan, PlanInputs } from '../frame/plan.js';
import { ArtLoader } from '../seats/art-loader.js';
import { nearSeat } from '../seats/near-seat.js';
import { countSides } from '../seats/sides.js';
import { tempoOf, withPreferences } from './display-options.js';
import type { Display, Position, PlacedPosition } from './table-state.js';

type Looks = Pick<Display, 'displayOptions' | 'preferences' | 'art' | 'hasFaces' | 'tempo' | 'isFullScreen'>;

/** Works out how the table looks, from what the page and the player have chosen, and where everything on it goes. */
export class LayoutController<V extends View> {
  pageOptions!: Display['displayOptions'];

  readonly #host: ReactiveElement;
  readonly #definition: Definition<V>;
  readonly #plans: PlanController;
  readonly #art: ArtLoader;
  /** Kept, so that the parts are not drawn again for options that are the same. */
  #merged?: { page: object; preferences: Preferences; options: Display['displayOptions'] };
  #near = 0;

  constructor(host: ReactiveElement, definition: Definition<V>) {
    this.#host = host;
    this.#definition = definition;
    this.#plans = new PlanController(host);
    this.#art = new ArtLoader(host);
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  optionsWith(preferences: Preferences): Display['displayOptions'] {
    const page = this.pageOptions;
    if (this.#merged?.page !== page || this.#merged.preferences !== preferences)
      this.#merged = { page, preferences, options: withPreferences(page, preferences) };
    return this.#merged.options;
  }

  looks(preferences: Preferences, needsArt: boolean): Looks {
    const displayOptions = this.optionsWith(preferences);
    const hasFaces = !displayOptions.noFaces && displayOptions.theme !== 'paper';
    return {
      displayOptions,
      preferences,
      hasFaces,
      art: hasFaces && (needsArt || preferences.portraits) ? this.#art.get() : undefined,
      tempo: tempoOf(displayOptions.speed),
      isFullScreen: this.#host.ownerDocument.fullscreenEnabled
        ? this.#host.matches(':fullscreen')
        : undefined,
    };
  }

  /** Has the table measured straight after the next drawing, which changes its size. */
  measureAgain(): void {
    this.#plans.hostDisconnected();
  }

  /** The plan of a table at which no game has started. */
  emptyPlan(inputs?: Partial<PlanInputs>): Plan {
    return this.#plans.planFor({
      seats: 1,
      totals: 1,
      hasFigures: false,
      isLarge: false,
      hasNotes: false,
      isSettled: false,
      hasSum: false,
      ...inputs,
    });
  }

  set(
    position: Position<V>,
    board: Board<V>,
    { hasFaces, preferences, ownSeat }: Display<V>,
    overlays: Pick<PlanInputs, 'hasNotes' | 'hasSum'>,
  ): PlacedPosition<V> {
    const { view } = position;
    const isLarge = !!preferences.large;
    this.#near = ownSeat ?? nearSeat(this.#definition.info, position, this.#near);
    const plan = this.#plans.planFor({
      ...board.needs?.(view, this.#near, preferences),
      seats: view.options.players,
      isAnticlockwise: this.#definition.isAnticlockwise?.(view.options, this.pageOptions),
      totals: countSides(this.#definition.info, view) === 2 ? 2 : 1,
      hasFigures: hasFaces && !isLarge,
      isLarge,
      ...overlays,
      isSettled: isSettled(view),
    });
    return { ...position, near: this.#near, plan };
  }
}
