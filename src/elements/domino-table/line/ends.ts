import { html, nothing, type TemplateResult } from 'lit';
import { ENDS, type End } from '../../../games/dominoes/line.js';
import type { DominoView } from '../../../games/dominoes/view.js';
import { moveWithArrows } from '../../table/access/focus.js';
import { clamp, placeAt, px, type Rect, type Size } from '../../table/frame/rect.js';
import { vars } from '../../table/motion/vars.js';
import type { TableState } from '../../table/state/table-state.js';
import { renderTile } from '../../tiles/tile.js';
import { nameEnd, nameMeeting } from '../words.js';
import type { Camera } from './camera.js';
import { extend, roomAt, type Layout, type Placed } from './layout.js';

/** What lies at the line's ends: a ghost of the picked tile wherever it can go, or else a sign for each end that is out of sight. */

/** The picked tile on one end. */
export interface Ghost {
  tile: string;
  end: End;
  /** Left out where nothing is scored, or the player has to count. */
  points?: number;
  isBest: boolean;
  play(): void;
}

/** Pixels: the least for half a ghost, and for a side of what can be pressed. */
const LEAST = { unit: 20, target: 40 };

function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Keeps a target in the field, as near its end as it can be, and clear of those that are there already. */
function settle(rect: Rect, { width, height }: Size, taken: Rect[]): Rect {
  const within = (across: number, down: number): Rect => ({
    ...rect,
    x: clamp(clamp(rect.x, 0, width - rect.width) + across, 0, width - rect.width),
    y: clamp(clamp(rect.y, 0, height - rect.height) + down, 0, height - rect.height),
  });
  let free = within(0, 0);
  for (let tried = 0; tried < 160 && taken.some((other) => overlaps(other, free)); tried++) {
    const by = (4 + (tried >> 2) * 4) * (tried % 2 ? 1 : -1);
    free = tried % 4 < 2 ? within(by, 0) : within(0, by);
  }
  taken.push(free);
  return free;
}

/** `taken` is what else lies over the field. */
export function renderEnds(
  state: TableState<DominoView>,
  layout: Layout,
  camera: Camera,
  ghosts: Ghost[],
  taken: Rect[],
): TemplateResult {
  const { say, view, plan } = state;
  const { field } = plan;
  const { viewport } = camera;
  const unit = Math.max(LEAST.unit, viewport.unit);
  const rectOf = ({ x, y }: Placed, width: number, height: number): Rect => ({
    x: field.width / 2 + (x - viewport.x) * viewport.unit - width / 2,
    y: field.height / 2 + (y - viewport.y) * viewport.unit - height / 2,
    width,
    height,
  });

  const renderGhost = ({ tile, end, points, isBest, play }: Ghost): TemplateResult => {
    const [placed] = extend(layout.arms[ENDS.indexOf(end)], tile);
    const sides = [Math.max(LEAST.target, unit), 2 * unit];
    const rect = settle(
      rectOf(placed, sides[placed.upright ? 0 : 1], sides[placed.upright ? 1 : 0]),
      field,
      taken,
    );
    return html`<button
      type="button"
      class="ghost ${isBest ? 'best' : ''} ${rect.y < plan.em ? 'high' : ''}"
      data-end=${end}
      data-means="${tile} ${end}"
      ${placeAt(rect)}
      ${vars({ unit: px(unit) })}
      @click=${play}
    >
      <span class="unseen">${nameMeeting(say, view, end)}</span>
      ${renderTile(state, placed.halves.join('-'), placed.upright)}
      ${points ? html`<b class="badge">+${points}</b>` : nothing}
    </button>`;
  };

  const renderSign = (end: End, index: number): unknown => {
    const [next] = roomAt(layout, layout.arms[index]);
    const rect = rectOf(next, LEAST.target, LEAST.target);
    const isInSight = overlaps(rect, {
      x: LEAST.target / 2,
      y: LEAST.target / 2,
      width: field.width - LEAST.target,
      height: field.height - LEAST.target,
    });
    if (isInSight && viewport.unit >= 14) return nothing;
    const place = settle(rect, field, taken);
    // In sight, it points at the end's last tile.
    const aim = isInSight ? rectOf(layout.tiles[next.parent], LEAST.target, LEAST.target) : rect;
    return html`<button
      type="button"
      class="sign tool"
      data-end=${end}
      data-means=${end}
      ${placeAt(place)}
      ${vars({ angle: Math.atan2(aim.y - place.y, aim.x - place.x) })}
      @click=${() => camera.lookAt(next, Math.max(22, viewport.unit))}
    >
      <b aria-hidden="true">${view.ends[end]}</b
      ><span class="unseen">${say('line.look', { end: nameEnd(say, view, end) })}</span>
    </button>`;
  };

  const open =
    !view.hands && (viewport.isPartial || viewport.isCrowded) ? ENDS.slice(0, layout.openEnds.open) : [];
  return html`<div class="ends" role="group" aria-label=${say('ends')} @keydown=${moveWithArrows}>
    ${ghosts.length ? ghosts.map(renderGhost) : open.map(renderSign)}
  </div>`;
}
