import type { Point } from '../../../../table/model/places.js';
import type { Motion } from '../../../../table/view/motion/motion.js';
import { centreOf } from '../../../../table/view/motion/space.js';
import { distance } from '../../../../table/layout/rect.js';
import type { Camera, Viewport } from './camera.js';

const PAN_PIXELS = 60;
export const ZOOM_STEP = 1.5;
/** Each key's way across, down, and in. */
const KEYS: Record<string, number[] | undefined> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  '+': [0, 0, 1],
  '-': [0, 0, -1],
};

function middleOf([a, b = a]: Point[]): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Lets the player move the camera: one finger pans, two pinch, and keys do both. It listens to every event of the line. */
export class Gestures {
  /** While a finger is down the line keeps to it, and does not glide. */
  get isHeld(): boolean {
    return this.#fingers.size > 0;
  }

  readonly #camera: Camera;
  readonly #motion: Motion;
  /** From the middle of the field. */
  readonly #fingers = new Map<number, Point>();
  #start!: { fingers: Point[]; viewport: Viewport };

  constructor(camera: Camera, motion: Motion) {
    this.#camera = camera;
    this.#motion = motion;
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const { x, y, unit } = this.#camera.viewport;
    const way = KEYS[event.key];
    if (!way || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const centre = { x: x + (way[0] * PAN_PIXELS) / unit, y: y + (way[1] * PAN_PIXELS) / unit };
    this.#camera.lookAt(centre, way[2] ? unit * ZOOM_STEP ** way[2] : undefined);
  };

  /** One finger may scroll the page, but two are the table's. */
  readonly onTouch = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
    },
  };

  readonly onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    const lens = event.currentTarget as HTMLElement;
    if (type === 'pointerdown' ? event.button !== 0 : !this.#fingers.has(pointerId)) return;
    const toLocal = this.#motion.localiser();
    const [at, middle] = [toLocal(event), toLocal(centreOf(lens))];
    this.#fingers.set(pointerId, { x: at.x - middle.x, y: at.y - middle.y });
    if (type === 'pointermove') return this.#keepToFingers();
    if (type === 'pointerdown') lens.setPointerCapture(pointerId);
    else this.#fingers.delete(pointerId);
    this.#start = { fingers: [...this.#fingers.values()], viewport: this.#camera.viewport };
  };

  /** The cloth that was between the fingers stays between them. */
  #keepToFingers(): void {
    const { fingers: were, viewport } = this.#start;
    const are = [...this.#fingers.values()];
    const unit =
      are.length > 1 ? (viewport.unit * distance(are[0], are[1])) / distance(were[0], were[1]) : undefined;
    const [from, to] = [middleOf(were), middleOf(are)];
    const along = (axis: 'x' | 'y'): number =>
      viewport[axis] + from[axis] / viewport.unit - to[axis] / (unit ?? viewport.unit);
    if (unit || viewport.isPartial) this.#camera.lookAt({ x: along('x'), y: along('y') }, unit);
  }
}
