import { html, nothing } from 'lit';
import type { TrainView } from '../../trains/view.js';
import type { MenuItem, SeatView } from '../../../table/view/board.js';
import { button, tool } from '../../../table/view/parts/controls.js';
import type { Needs } from '../../../table/layout/plan.js';
import type { RackNeeds } from '../../../table/layout/rack-plan.js';
import { isBotsTurn } from '../../../table/model/pace.js';
import type { TableState } from '../../../table/model/table-state.js';
import { LayingBoard, type Play } from '../tiles/laying-board.js';
import type { RackOptions } from '../tiles/rack.js';
import { backsOf } from '../tiles/seat-tiles.js';
import { planTrainSeats } from './seating.js';

export const SCORE_SHEET = 'scores';

const ICONS = {
  sheet: 'M5 3.5h14v17H5ZM5 8.5h14M10 3.5v17M13 12.5h3m-3 4h3',
  skip: 'm5 6 6 6-6 6m8-12 6 6-6 6',
};

/** The board of a train game. It adds skipping and the score sheet, and leaves the trains all the cloth that it can. */
export abstract class TrainBoard<V extends TrainView> extends LayingBoard<V> {
  protected override readonly reach = 50;

  needs(view: V, near: number): Needs {
    // A rack for no tiles would take the round's last buttons in, and leave the score sheet's no place.
    const tiles = Math.max(1, view.handSizes[near]);
    return { rack: { ...this.rackNeeds(view), tiles }, needsCloth: true, planSeats: planTrainSeats };
  }

  /** The stock comes last, as it grows into the Draw button. */
  override facts(state: TableState<V>): unknown {
    return html`${this.interval(state)}${super.facts(state)}`;
  }

  interval({ say }: TableState<V>): unknown {
    return tool(ICONS.sheet, say('train.sheet'), () => this.toggleDrawer(SCORE_SHEET), {
      name: SCORE_SHEET,
      pressed: this.isOpen(SCORE_SHEET),
    });
  }

  /** In a room the pace is everybody's, so there is nothing to skip. */
  controls(state: TableState<V>): unknown {
    const { say, displayOptions, preferences, company } = state;
    const maySkip =
      isBotsTurn(state) &&
      !company &&
      !state.isStudy &&
      !preferences.skips &&
      displayOptions.speed !== 'instant';
    return maySkip ? button(say('train.skip'), this.tools.skip, { name: 'skip' }) : nothing;
  }

  override seat(state: TableState<V>, seat: number): SeatView {
    const { view, say } = state;
    const last = view.history.at(-1);
    const count = view.handSizes[seat];
    const isLast = last?.seat === seat;
    return {
      ...backsOf(state, seat),
      mood: !count ? 'glad' : isLast && last.lacked ? 'glum' : undefined,
      says: isLast && last.move.type === 'play' && count === 1 ? say('train.lastTile') : undefined,
    };
  }

  menu({ say, view, preferences, seats, company }: TableState<V>): MenuItem[] {
    const { skips = false } = preferences;
    return [
      { label: say('train.sheet'), icon: ICONS.sheet, run: () => this.toggleDrawer(SCORE_SHEET, true) },
      view.hand.length > 0 && this.hand.sorting(say),
      !company &&
        seats.some(({ bot }) => bot) && {
          label: say('train.skips'),
          icon: ICONS.skip,
          pressed: skips,
          run: () => this.tools.prefer({ skips: !skips }),
        },
    ].filter((item) => !!item);
  }

  protected abstract rackNeeds(view: V): Omit<RackNeeds, 'tiles'>;

  /** No hand is turned over at its seat. */
  protected override renderHand(state: TableState<V>, options: RackOptions): unknown {
    return super.renderHand(state, { ...options, listsHands: true });
  }

  /** After a last tile, the end makes no difference. */
  protected override obviousPlay(state: TableState<V>, plays: Play<V>[]): Play<V> | undefined {
    return state.view.hand.length === 1 ? plays[0] : super.obviousPlay(state, plays);
  }

  /** The tiles that have been laid since the near seat last had a turn, or failing any the last one, with who laid each. */
  protected newTiles({ view: { history }, near }: TableState<V>): Map<string, number> {
    const plays = (from: number): [string, number][] =>
      history.slice(from).flatMap(({ seat, move }) => (move.type === 'play' ? [[move.tile, seat]] : []));
    const since = plays(history.findLastIndex(({ seat, move }) => seat === near && move.type !== 'draw') + 1);
    return new Map(since.length ? since : plays(0).slice(-1));
  }
}
