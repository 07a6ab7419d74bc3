import { nothing } from 'lit';
import { button, type TableState } from 'pipworks/kit/table';
import type { Play } from 'pipworks/kit/trains';
import type { MexicanTrainView } from '../rules/view.js';
import { countLinked, linkUp, plannedIn } from './line-up.js';

type State = TableState<MexicanTrainView>;

/** From one tile to the next, as a share of the tempo. */
const PAUSE = 0.3;

/** In a first turn of `opening="chain"`: the plan's tiles, as far as they link up. */
function layable({ view, preferences }: State): string[] {
  if (view.phase !== 'opening' || view.turn !== view.seat) return [];
  const tiles = plannedIn(view, preferences);
  return tiles.slice(0, countLinked(linkUp(tiles, view.arms[view.turn!].pips)));
}

/** Lays a planned chain at one press, a tile at a time. */
export class ChainLayer {
  readonly #play: (move: Play) => void;
  /** While it is laying: the last tile that it sent. */
  #sent?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(play: (move: Play) => void) {
    this.#play = play;
  }

  /** Once a tile that it sent has been laid, it sends the next. */
  update(state: State): void {
    const tiles = layable(state);
    clearTimeout(this.#timer);
    // While a move is on its way, none is offered.
    if (this.#sent && tiles.length && !state.moves.length) return;
    const last = state.view.history.at(-1)?.move;
    if (!tiles.length || last?.type !== 'play' || last.tile !== this.#sent) this.#sent = undefined;
    if (this.#sent) this.#timer = setTimeout(() => this.#layNext(state), PAUSE * state.tempo);
  }

  render(state: State): unknown {
    if (this.#sent || layable(state).length < 2) return nothing;
    return button(state.say('plan.lay'), () => this.#layNext(state), { name: 'lay-plan', primary: true });
  }

  #layNext(state: State): void {
    [this.#sent] = layable(state);
    this.#play({ type: 'play', tile: this.#sent, end: String(state.view.seat) });
  }
}
