import { html, type TemplateResult } from 'lit';
import { clamp } from '../../../../table/layout/rect.js';
import { placeAt, vars } from '../../../../table/view/parts/vars.js';
import type { Point, Rect, Size } from '../../../../table/model/places.js';
import type { TableState } from '../../../../table/model/table-state.js';
import { renderGhost, type Ghost } from '../ghost.js';
import type { TileView } from '../tile.js';
import type { Camera, Viewport } from './camera.js';

/** Pixels: the least for half a ghost, and for a side of what can be pressed. */
const LEAST = { unit: 20, target: 40 };

const STRAIGHT = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const ASLANT = [0.25, 0.5, 1, 2].flatMap((slope) =>
  [-1, 1].flatMap((x) => [
    [x, slope],
    [x, -slope],
  ]),
);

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
  const isFree = (spot: Rect): boolean => !taken.some((other) => overlaps(other, spot));
  let free = within(0, 0);
  // Along the edge or straight in from it, and in a crowd also aslant.
  for (const ways of [STRAIGHT, ASLANT]) {
    for (let by = 4; by < Math.max(width, height) && !isFree(free); by += 4)
      free = ways.map(([across, down]) => within(across * by, down * by)).find(isFree) ?? free;
  }
  taken.push(free);
  return free;
}

interface Sign {
  end: string;
  pips: number;
  /** The end in words. */
  name: string;
  /** Where its next tile would lie, and where its last does. */
  next: Point;
  last: Point;
  /** A class of the board's own. */
  look?: string;
}

/** Places what can be pressed at the ends of the tiles on the cloth, so that none covers another. It lasts for one drawing. */
export class Targets {
  readonly viewport: Viewport;

  readonly #state: TableState<TileView>;
  readonly #camera: Camera;
  readonly #covered: readonly Rect[];
  readonly #taken: Rect[];

  /** `covered` is what else lies over the field. */
  constructor(state: TableState<TileView>, camera: Camera, covered: readonly Rect[]) {
    this.viewport = camera.viewport;
    this.#state = state;
    this.#camera = camera;
    this.#covered = covered;
    this.#taken = [...covered];
  }

  isInSight(point: Point): boolean {
    return this.#isClear(this.#rectOf(point, 0));
  }

  /** Whether the whole of a tile is in sight. If it is, nothing that is placed afterwards covers it. */
  keepInSight(tile: Point & { upright?: boolean }): boolean {
    const { unit } = this.viewport;
    const rect = tile.upright ? this.#rectOf(tile, unit, 2 * unit) : this.#rectOf(tile, 2 * unit, unit);
    const isClear = this.#isClear(rect);
    if (isClear) this.#taken.push(rect);
    return isClear;
  }

  /** A box of this size in pixels, as near the point of the cloth as there is room. */
  place(point: Point, width?: number, height?: number): Rect {
    return settle(this.#rectOf(point, width, height), this.#state.plan.field, this.#taken);
  }

  ghost(ghost: Ghost, at: Point): TemplateResult {
    const unit = Math.max(LEAST.unit, this.viewport.unit);
    const [short, long] = [Math.max(LEAST.target, unit), 2 * unit];
    const rect = ghost.upright ? this.place(at, short, long) : this.place(at, long, short);
    return renderGhost(this.#state, ghost, rect, unit);
  }

  /** Points to an end, and takes the camera there. */
  sign({ end, pips, name, next, last, look = '' }: Sign): TemplateResult {
    const place = this.place(next);
    const aim = this.#rectOf(this.isInSight(next) ? last : next);
    return html`<button
      type="button"
      class="sign tool ${look}"
      data-end=${end}
      data-means=${end}
      ${placeAt(place)}
      ${vars({ angle: Math.atan2(aim.y - place.y, aim.x - place.x) })}
      @click=${() => this.#camera.lookAt(next, Math.max(22, this.viewport.unit))}
    >
      <b aria-hidden="true">${pips}</b
      ><span class="unseen">${this.#state.say('line.look', { end: name })}</span>
    </button>`;
  }

  #isClear(rect: Rect): boolean {
    const { width, height } = this.#state.plan.field;
    const isInField =
      rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= width && rect.y + rect.height <= height;
    return isInField && !this.#covered.some((other) => overlaps(other, rect));
  }

  #rectOf({ x, y }: Point, width = LEAST.target, height = width): Rect {
    const { field } = this.#state.plan;
    const { viewport } = this;
    return {
      x: field.width / 2 + (x - viewport.x) * viewport.unit - width / 2,
      y: field.height / 2 + (y - viewport.y) * viewport.unit - height / 2,
      width,
      height,
    };
  }
}
