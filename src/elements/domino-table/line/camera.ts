import type { ReactiveController } from 'lit';
import type { View } from '../../../engine/view.js';
import type { BoardTools } from '../../table/board.js';
import { boundsOf, type Layout, type Point } from './layout.js';

/** Pixels for half a tile. */
const UNIT = { largest: 40, readable: 13, readableInLargeSets: 17 };
const MARGIN = 6;
/** The height of the row in which the ends are docked. */
const DOCK = 50;
const ZOOM_STEP = 1.6;
/** Widths from which the line is laid out for a wider table, with its shape. */
const SHAPES = [
  [700, 2.5],
  [480, 1.8],
  [0, 1.1],
];

export interface Viewport extends Point {
  /** Pixels for half a tile. */
  unit: number;
  /** Whether tiles are too small to read when all are in sight. */
  isCrowded: boolean;
  isZoomed: boolean;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

type Tools = Pick<BoardTools<View>, 'addController' | 'redraw' | 'motion'>;

/** Fits the line into the field. Where that makes tiles too small, the player can zoom in and pan. */
export class Camera implements ReactiveController {
  viewport: Viewport = { x: 0, y: 0, unit: UNIT.largest, isCrowded: false, isZoomed: false };

  readonly #tools: Tools;
  #observer?: ResizeObserver;
  #field?: HTMLElement | null;
  #size = { width: 640, height: 280 };
  #chosen?: Point & { unit: number };

  constructor(tools: Tools) {
    this.#tools = tools;
    tools.addController(this);
  }

  /** It follows from the width alone, so that a growing hand does not lay the line out anew. */
  get aspect(): number {
    return SHAPES.find(([width]) => this.#size.width >= width)![1];
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#size = contentRect;
      this.#tools.redraw();
    });
  }

  hostUpdated(): void {
    const field = this.#tools.motion.find('.field');
    if (field === this.#field || !field?.isConnected) return;
    this.#field = field;
    this.#observer?.disconnect();
    this.#observer?.observe(field);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#field = undefined;
  }

  frame({ tiles, markers }: Layout, set: number): Viewport {
    const all = [...tiles, ...markers].map(boundsOf);
    const [left, top] = (['left', 'top'] as const).map((side) => Math.min(0, ...all.map((box) => box[side])));
    const [right, bottom] = (['right', 'bottom'] as const).map((side) =>
      Math.max(0, ...all.map((box) => box[side])),
    );
    const fit = (spare: number): number =>
      Math.min(
        UNIT.largest,
        (this.#size.width - 2 * MARGIN) / (right - left),
        Math.max(20, this.#size.height - 2 * MARGIN - spare) / (bottom - top),
      );
    const isCrowded = fit(0) < (set > 6 ? UNIT.readableInLargeSets : UNIT.readable);
    const spare = isCrowded ? DOCK : 0;
    const unit = fit(spare);
    if (!isCrowded || (this.#chosen && this.#chosen.unit < unit * 1.05)) this.#chosen = undefined;
    const chosen = this.#chosen;
    const centre = chosen
      ? { x: clamp(chosen.x, left, right), y: clamp(chosen.y, top, bottom), unit: chosen.unit }
      : { x: (left + right) / 2, y: (top + bottom + spare / unit) / 2, unit };
    this.viewport = { ...centre, isCrowded, isZoomed: !!chosen };
    return this.viewport;
  }

  get isClosest(): boolean {
    return this.viewport.unit >= UNIT.largest;
  }

  /** 1 zooms in, and -1 out. */
  zoom(way: number): void {
    this.lookAt(this.viewport, Math.min(UNIT.largest, this.viewport.unit * ZOOM_STEP ** way));
  }

  lookAt({ x, y }: Point, unit = Math.max(this.viewport.unit, UNIT.readableInLargeSets)): void {
    this.#chosen = { x, y, unit };
    this.#tools.redraw();
  }
}
