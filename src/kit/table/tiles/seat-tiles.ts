import { html, nothing } from 'lit';
import { range } from '../../../engine/data.js';
import type { SeatView } from '../../../table/view/board.js';
import { px, vars } from '../../../table/view/parts/vars.js';
import type { SeatPosition } from '../../../table/model/places.js';
import type { TableState } from '../../../table/model/table-state.js';
import { renderTiles, type HandsView } from './tile.js';

/** The tiles before another player's seat: their backs, or the hand turned over. */

type State = TableState<HandsView>;

const MOST_BACKS = 7;
/** Pixels: the least short side at which a tile can be read across the table. */
const READABLE = 12;

/** A seat's tiles, face down. */
export function backsOf({ say, view }: State, seat: number, drawnFrom?: string): SeatView {
  const count = view.handSizes[seat];
  const label = say('hand.size', { n: count });
  const shown = Math.min(count, MOST_BACKS);
  const drawn = html`<i data-key="back ${seat} ${count}" data-from=${drawnFrom}></i>`;
  return {
    pieces: html`<span class="backs" role="img" aria-label=${label} data-holder>
      ${range(shown - (drawnFrom ? 1 : 0)).map(() => html`<i></i>`)}${drawnFrom ? drawn : nothing}
      ${count > shown ? html`<b>${count}</b>` : nothing}
    </span>`,
    note: html`<span class="backs few" role="img" aria-label=${label}><i></i>${count}</span>`,
  };
}

function sizeAt({ plate }: SeatPosition, count: number, em: number): number {
  return Math.min(1.6 * em, plate.width / Math.max(1, count) - 2);
}

/** Whether the hands are open, and each can be read at its own seat. Those that cannot are listed together. */
export function fitAtSeats({ plan, near, view: { hands } }: State): boolean {
  return (
    !!hands &&
    plan.places.every((place, index) => {
      const count = hands[(near + 1 + index) % hands.length]?.length ?? 0;
      return !place.isCompact && sizeAt(place, count, plan.em) >= READABLE;
    })
  );
}

interface SeatOptions {
  /** The spot that the seat's last tile has just come from, if it has. */
  drawnFrom?: string;
  /** An open hand in another order. */
  tiles?: readonly string[];
  /** What stands under an open hand: in the seat's colour, if it `isMarked`. */
  note?: string;
  isMarked?: boolean;
}

/** For a board's `seat`: its tiles face down, or turned over if the hands are open and `fitAtSeats`. */
export function tilesAt(state: State, seat: number, options: SeatOptions = {}): SeatView {
  const { view, plan, near, players } = state;
  const { drawnFrom, tiles = view.hands?.[seat], note, isMarked } = options;
  if (!tiles || !fitAtSeats(state)) return backsOf(state, seat, drawnFrom);
  const place = plan.places[(seat - near - 1 + players.length) % players.length];
  return {
    pieces: html`<span
      class="over"
      part="hand"
      ${vars({ tile: px(Math.floor(sizeAt(place, tiles.length, plan.em))) })}
    >
      ${renderTiles(state, tiles)} ${note ? html`<b class=${isMarked ? 'marked' : ''}>${note}</b>` : nothing}
    </span>`,
  };
}
