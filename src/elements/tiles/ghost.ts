import { html, nothing, type TemplateResult } from 'lit';
import { best } from '../../engine/data.js';
import { placeAt, px, type Point, type Rect } from '../table/frame/rect.js';
import type { Motion } from '../table/motion/motion.js';
import { centreOf, distance } from '../table/motion/space.js';
import { vars } from '../table/motion/vars.js';
import type { TableState } from '../table/state/table-state.js';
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
  /** Left out where nothing is scored, or the player has to count. */
  points?: number;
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
  const { tile, end, name, halves, upright = false, tilt = 0, points, isBest, play } = ghost;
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
    ${points ? html`<b class="badge">+${points}</b>` : nothing}
  </button>`;
}

/** Of a dragged tile's plays, the one whose ghost it was dropped nearest to. */
export function droppedOn<Play extends { end?: string }>(motion: Motion, plays: Play[], at: Point): Play {
  const toLocal = motion.localiser();
  return best(plays, ({ end }) => {
    const ghost = motion.find(`.ghost[data-end="${end}"]`);
    return ghost ? -distance(toLocal(centreOf(ghost)), at) : 0;
  });
}
