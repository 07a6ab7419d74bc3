import { html, nothing, type TemplateResult } from 'lit';
import { placeAt, px, vars } from '../../../table/view/parts/vars.js';
import type { Rect } from '../../../table/model/places.js';
import type { TableState } from '../../../table/model/table-state.js';
import { renderTile, type TileView } from './tile.js';

/** The picked tile on one end. */
export interface Ghost {
  tile: string;
  end: string;
  /** The end in words. */
  name: string;
  /** The halves as they would lie, from the left or the top. */
  halves: readonly number[];
  upright?: boolean;
  /** In degrees. */
  tilt?: number;
  /** What it would score, or what else tells it from the others. */
  badge?: string;
  isBest: boolean;
  play(): void;
}

/** A ghost in this box of the field, for a board without a `Cloth`. `unit` is the pixels for half of it. */
export function renderGhost(
  state: TableState<TileView>,
  ghost: Ghost,
  rect: Rect,
  unit: number,
): TemplateResult {
  const { tile, end, name, halves, upright = false, tilt = 0, badge, isBest, play } = ghost;
  return html`<button
    type="button"
    class="ghost ${isBest ? 'best' : ''} ${rect.y < state.plan.em ? 'high' : ''}"
    data-end=${end}
    data-means="${tile} ${end}"
    ${placeAt(rect)}
    ${vars({ unit: px(unit), tilt: `${tilt}deg` })}
    @click=${play}
  >
    <span class="unseen">${name}</span>
    ${renderTile(state, halves.join('-'), upright, { isPlain: true })}
    ${badge ? html`<b class="badge">${badge}</b>` : nothing}
  </button>`;
}
