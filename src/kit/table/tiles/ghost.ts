import { html, nothing, type TemplateResult } from 'lit';
import { placeAt, px, type Point, type Rect } from '../../../table/frame/rect.js';
import type { Motion } from '../../../table/motion/motion.js';
import { centreOf, distance } from '../../../table/motion/space.js';
import { vars } from '../../../table/motion/vars.js';
import type { TableState } from '../../../table/state/table-state.js';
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

/** `unit` is the pixels for half of it. */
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

/** How far a dragged tile was dropped from the ghost on an end. */
export function missedBy(motion: Motion, { end }: { end?: string }, at: Point): number {
  const ghost = motion.find(`.ghost[data-end="${end}"]`);
  return ghost ? distance(motion.localiser()(centreOf(ghost)), at) : 0;
}
