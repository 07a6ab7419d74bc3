import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import type { SeatView } from '../../../table/board.js';
import { px } from '../../../table/frame/rect.js';
import { vars } from '../../../table/motion/vars.js';
import type { SeatPosition } from '../../../table/seats/seating.js';
import type { Setting } from '../../../table/state/scene.js';
import { renderTiles, type TileView } from './tile.js';

/** The tiles before another player's seat: their backs, or the hand turned over. */

type State = Setting<TileView>;

const MOST_BACKS = 7;
/** Pixels: the least short side at which a tile can be read across the table. */
const READABLE = 12;

/** `drawnFrom` is where the last has just come from, if it has. */
export function backsOf({ say }: State, seat: number, count: number, drawnFrom?: string): SeatView {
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

/** Whether each of these hands can be read at its own seat. If not, they are listed together. */
export function fitAtSeats({ plan, near }: State, hands: readonly (readonly string[] | null)[]): boolean {
  return plan.places.every((place, index) => {
    const count = hands[(near + 1 + index) % hands.length]?.length ?? 0;
    return !place.isCompact && sizeAt(place, count, plan.em) >= READABLE;
  });
}

export function renderTurnedOver(
  state: State,
  place: SeatPosition,
  hand: readonly string[],
  note: unknown,
  isMarked = false,
): TemplateResult {
  return html`<span
    class="over"
    part="hand"
    ${vars({ tile: px(Math.floor(sizeAt(place, hand.length, state.plan.em))) })}
  >
    ${renderTiles(state, hand)}
    ${note === '' ? nothing : html`<b class=${isMarked ? 'marked' : ''}>${note}</b>`}
  </span>`;
}
