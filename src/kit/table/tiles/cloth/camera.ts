import { same } from '../../../../engine/data.js';
import { clamp } from '../../../../table/layout/rect.js';
import type { Point, Size } from '../../../../table/model/places.js';
import { aimedUnit, unitToFit, type Bounds } from './bounds.js';

const CLOSEST = 64;

/** Pixels for half a tile. Where the whole line would be `tooSmall`, the camera follows the play at `following`. */
export interface Legibility {
  tooSmall: number;
  following: number;
}

export function legibilityOf(set: number, isLarge: boolean): Legibility {
  return isLarge ? { tooSmall: 22, following: 30 } : { tooSmall: set > 6 ? 19 : 15, following: 22 };
}

/** In half tiles: how much cloth is kept in sight round the last tile. */
const CLEARANCE = 3;

export interface Viewport extends Point {
  /** Pixels for half a tile. */
  unit: number;
  /** Whether some of the line is out of sight. */
  isPartial: boolean;
  /** Whether the whole line is too small to read. */
  isCrowded: boolean;
}

/** The tiles on the cloth, in half tiles. */
export interface Subject {
  /** With the room that is kept at the ends. */
  bounds: Bounds;
  /** Where play is. It stays the same object until play moves on. */
  latest: Point;
  /** Where tiles lie thickest, if they have such a place. The camera stays as near to it as the play allows. */
  heart?: Point;
}

/** Shows the whole line for as long as it can be read, and then follows the play. The player can pinch and pan. */
export class Camera {
  viewport: Viewport = { x: 0, y: 0, unit: 1, isPartial: false, isCrowded: false };

  /** Where it was before it last moved. */
  previous = this.viewport;

  readonly #redraw: () => void;
  #latest?: Point;
  #whole = 1;
  /** What the player has zoomed to. It holds until the next hand. */
  #unit?: number;
  #centre?: Point;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get isFarthest(): boolean {
    return this.viewport.unit <= this.#whole;
  }

  get isClosest(): boolean {
    return this.viewport.unit >= CLOSEST;
  }

  /** With no play to follow, it shows the whole line however small. */
  frame(
    subject: Subject | undefined,
    field: Size,
    { tooSmall, following }: Legibility,
    isInPlay = true,
  ): Viewport {
    const largest = Math.max(following + 4, aimedUnit(field) * following * 0.06);
    if (!subject) {
      this.clear();
      this.viewport = { x: 0, y: 0, unit: largest, isPartial: false, isCrowded: false };
      return this.viewport;
    }
    const { bounds, latest, heart } = subject;
    const { left, top, right, bottom } = bounds;
    const fit = Math.max(1, unitToFit(bounds, field));
    this.#whole = Math.min(largest, fit);
    const isCrowded = fit < tooSmall;
    const unit = Math.max(this.#whole, this.#unit ?? (isCrowded && isInPlay ? following : 0));

    const isNews = latest !== this.#latest;
    const along = (axis: 'x' | 'y', from: number, to: number, pixels: number): number => {
      const half = pixels / 2 / unit;
      const slack = Math.max(0, half - CLEARANCE);
      const at = ((isNews && heart) || (this.#centre ?? latest))[axis];
      const wanted = isNews ? clamp(at, latest[axis] - slack, latest[axis] + slack) : at;
      return to - from <= 2 * half ? (from + to) / 2 : clamp(wanted, from + half - 0.2, to - half + 0.2);
    };
    this.#latest = latest;
    this.#centre = { x: along('x', left, right, field.width), y: along('y', top, bottom, field.height) };
    const next = { ...this.#centre, unit, isPartial: unit > fit, isCrowded };
    if (!same(next, this.viewport)) [this.previous, this.viewport] = [this.viewport, next];
    return this.viewport;
  }

  clear(): void {
    this.#unit = undefined;
  }

  lookAt({ x, y }: Point, unit?: number): void {
    this.#centre = { x, y };
    // Zoomed right out on a line that can be read, the camera is its own again.
    if (unit)
      this.#unit = unit <= this.#whole ? (this.viewport.isCrowded ? 1 : undefined) : Math.min(unit, CLOSEST);
    this.#redraw();
  }
}
