import type { ReactiveController, ReactiveElement } from 'lit';
import { px } from '../parts/vars.js';
import type { Point } from '../../model/places.js';
import { PACE, type Speed } from '../../../host/protocol/speed.js';
import { centreOf, localiser } from './space.js';
import { distance } from '../../layout/rect.js';

/** How a piece lies, in the table's own pixels. */
interface Pose extends Point {
  /** Its short side. */
  size: number;
  isUpright: boolean;
  /** How whatever holds it is scaled and turned. */
  holder: DOMMatrix;
}

/** Points that have just been made. They appear by the element at `from`, and travel to the one at `to`. */
export interface Award {
  points: number;
  from: string;
  to: string;
}

const FLIGHT_MS = 280;
const THROW_MS = 520;
/** New pieces set off one after another, within this time. */
const DEAL_MS = 360;
export const AWARD_MS = 1300;
const EASE = 'cubic-bezier(.25,.7,.25,1)';
/** How large a piece is as it comes out of a seat, the stock or the pot. */
const STARTING_SIZE = 14;
const MOVING = '[data-key]:not([data-still])';

let reducedMotion: MediaQueryList | undefined;

/** What it multiplies the lengths of animations by: 0 for none. */
export function tempoOf(speed: Speed): number {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches ? 0 : Math.min(PACE[speed], 1.3);
}

/**
 * Moves every piece from where it was to where it is, by transform alone. A board only marks its pieces:
 * `data-key` stays with a piece wherever it goes, and `data-from` names the `data-spot` that a new one comes out of.
 * One with `data-still` is not watched unless `expect` names it. What holds pieces under a transform has `data-holder`.
 * A die tumbles in when its `data-thrown` changes.
 */
export class Motion implements ReactiveController {
  /** What the lengths of animations are multiplied by: 0 for none. */
  tempo = 0;

  readonly #host: ReactiveElement;
  readonly #flights = new WeakMap<Element, Animation>();
  /** The throw that each die showed when it was last drawn. */
  readonly #throws = new WeakMap<Element, string | undefined>();
  /** The rest is of the drawing to come. These are where the pieces lay, by key. */
  #before?: Map<string, Pose>;
  #watched = MOVING;
  #awards: Award[] = [];
  /** The pieces that have set off ahead of it, with where they will land; and their old selves, hidden meanwhile. */
  #ahead = new Map<HTMLElement, Pose>();
  #hidden: HTMLElement[] = [];
  /** Dice that have been thrown. They turn over once they have their new faces. */
  readonly #tumbling: (HTMLElement & { roll?(ms: number): void })[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  find<Found extends HTMLElement>(selector: string): Found | null {
    return this.#host.renderRoot?.querySelector<Found>(selector) ?? null;
  }

  findAll<Found extends HTMLElement>(selector: string, within: ParentNode = this.#host.renderRoot): Found[] {
    return [...(within?.querySelectorAll<Found>(selector) ?? [])];
  }

  /** Turns points of the viewport into the table's own pixels. */
  localiser(): (point: Point) => Point {
    return localiser(this.#host.renderRoot);
  }

  /** Notes where the pieces lie, as the next drawing may move them. */
  expect(selector = MOVING, within?: ParentNode): void {
    if (!this.tempo) return;
    this.#before ??= new Map();
    if (selector !== MOVING) this.#watched += `,${selector}`;
    const unknown = this.findAll(selector, within).filter(
      (piece) => !this.#before!.has(piece.dataset.key!) && !this.#ahead.has(piece),
    );
    for (const [piece, pose] of this.#measure(unknown)) this.#before.set(piece.dataset.key!, pose);
  }

  /** In the next drawing every piece is new. */
  expectDeal(): void {
    if (this.tempo) this.#before = new Map();
  }

  award(awards: Award[]): void {
    this.#awards = awards;
  }

  /** Shows that a press was not taken. */
  shake(element: Element): void {
    const frames = [0, -3, 3, 0].map((by) => ({ translate: `${by}px 0` }));
    if (this.tempo) element.animate(frames, { duration: 180, composite: 'add' });
  }

  /** Sets off the pieces that `draw` moves into or within `holder`, while the rest of the table is still as it was. */
  async lead(holder: Element, draw: () => void): Promise<void> {
    this.expect(MOVING, holder);
    draw();
    const before = this.#before!;
    const fresh = this.findAll(this.#watched, holder).filter(({ dataset }) => !before.has(dataset.key!));
    const old = fresh.flatMap((piece) =>
      this.findAll(`[data-key="${CSS.escape(piece.dataset.key!)}"]`).filter(
        (other) => !holder.contains(other),
      ),
    );
    this.#hidden = old;
    // Unlike a hidden element, a clear one keeps the focus.
    for (const piece of old) piece.style.opacity = '0';
    // Pieces that are new draw themselves first, so that the page is laid out once.
    await Promise.resolve();
    for (const [piece, pose] of this.#measure(old)) before.set(piece.dataset.key!, pose);
    this.#ahead = this.#setOff(before, this.findAll(this.#watched, holder), this.#newlyThrown(holder), []);
  }

  async hostUpdated(): Promise<void> {
    const [before, watched, awards] = [this.#before, this.#watched, this.#awards];
    for (const piece of this.#hidden.splice(0)) piece.style.removeProperty('opacity');
    this.#before = undefined;
    this.#watched = MOVING;
    this.#awards = [];
    const thrown = this.#newlyThrown();
    if (before && this.tempo) {
      await Promise.resolve();
      this.#setOff(before, this.findAll(watched), thrown, awards);
    }
    for (const die of this.#tumbling.splice(0)) die.roll?.(THROW_MS * this.tempo);
    this.#ahead = new Map();
  }

  /** Returns the pieces that are in flight, with where each will land. */
  #setOff(
    before: Map<string, Pose>,
    watched: HTMLElement[],
    thrown: HTMLElement[],
    awards: Award[],
  ): Map<HTMLElement, Pose> {
    const isFresh = ({ dataset }: HTMLElement): boolean => !before.has(dataset.key!);
    const pieces = watched.filter(
      (piece) => !this.#ahead.has(piece) && (!isFresh(piece) || piece.dataset.from),
    );
    for (const piece of [...pieces, ...thrown]) this.#flights.get(piece)?.cancel();
    const fresh = pieces.filter(isFresh);
    const spots = fresh.map(({ dataset }) => this.find(`[data-spot="${dataset.from}"]`));
    const ends = awards.map(({ from, to }) => [this.find(from), this.find(to)]);
    // All is measured before anything is started, so that the page is laid out once.
    const poses = new Map([...this.#measure([...pieces, ...spots, ...ends.flat()]), ...this.#ahead]);

    // The start and the end of an animation each cost several frames' work, so these all share theirs.
    const stagger = Math.min(DEAL_MS / fresh.length, 50);
    const gone = Math.max(
      0,
      ...[...this.#ahead.keys()].map((piece) => Number(this.#flights.get(piece)!.currentTime) / this.tempo),
    );
    const ms = FLIGHT_MS + (fresh.length ? (fresh.length - 1) * stagger : -Math.min(gone, FLIGHT_MS / 4));
    const flying = new Map<HTMLElement, Pose>();
    for (const piece of pieces) {
      const turn = fresh.indexOf(piece);
      const [now, spot] = [poses.get(piece), poses.get(spots[turn]!)];
      const from =
        turn < 0
          ? before.get(piece.dataset.key!)
          : now && spot && { ...spot, size: STARTING_SIZE, isUpright: now.isUpright };
      if (now && from && this.#fly(piece, from, now, turn < 0 ? 0 : turn * stagger, ms))
        flying.set(piece, now);
    }
    thrown.forEach((die, lane) => this.#tumble(die, lane));
    awards.forEach(({ points }, index) => {
      const [from, to] = ends[index].map((end) => poses.get(end!));
      if (from && to) this.#carry(points, ends[index][1]!, from, to);
    });
    return flying;
  }

  #newlyThrown(within?: ParentNode): HTMLElement[] {
    return this.findAll('pipworks-die', within).filter((die) => {
      const [last, { thrown }] = [this.#throws.get(die), die.dataset];
      this.#throws.set(die, thrown);
      return thrown && thrown !== last;
    });
  }

  #measure(elements: (HTMLElement | null)[]): Map<HTMLElement, Pose> {
    const poses = new Map<HTMLElement, Pose>();
    if (!elements.length) return poses;
    const toLocal = this.localiser();
    for (const element of elements) {
      if (!element?.offsetWidth || poses.has(element)) continue;
      const { offsetWidth, offsetHeight } = element;
      const around = element.closest('[data-holder]');
      const holder = new DOMMatrix(around ? getComputedStyle(around).transform : undefined);
      poses.set(element, {
        ...toLocal(centreOf(element)),
        size: Math.min(offsetWidth, offsetHeight) * Math.hypot(holder.a, holder.b),
        isUpright: offsetHeight > offsetWidth,
        holder,
      });
    }
    return poses;
  }

  #start(piece: Element, frames: Keyframe[], ms: number): Animation {
    const flight = piece.animate(frames, ms * this.tempo);
    this.#flights.set(piece, flight);
    return flight;
  }

  #fly(piece: HTMLElement, from: Pose, to: Pose, delay: number, ms: number): Animation | undefined {
    const turn = from.isUpright === to.isUpright ? 0 : 90;
    if (distance(from, to) < 1 && !turn) return undefined;
    const by = to.holder.inverse().transformPoint({ x: from.x - to.x, y: from.y - to.y, w: 0 });
    const transform = `translate(${by.x}px,${by.y}px) rotate(${turn}deg) scale(${from.size / to.size})`;
    const [leaves, lands] = [delay / ms, Math.min(1, (delay + FLIGHT_MS) / ms)];
    const frames = [
      { transform },
      { transform, offset: leaves, easing: EASE },
      { transform: 'none', offset: lands },
      { transform: 'none' },
    ];
    return this.#start(piece, frames.slice(leaves ? 0 : 1, lands < 1 ? 4 : 3), ms);
  }

  /** `lane` varies the throw from die to die. */
  #tumble(piece: HTMLElement, lane: number): void {
    const at = (x: number, y: number, easing: string): Keyframe => ({
      transform: `translate(${x}%,${y}%) rotate(${x * (lane % 2 ? 2.6 : 2.1)}deg)`,
      easing,
    });
    const bounces = [
      at(-130, -90, 'ease-in'),
      at(-62 + (lane % 3) * 7, 0, 'ease-out'),
      at(-30, -26 - (lane % 3) * 9, 'ease-in'),
      at(-9, 0, 'ease-out'),
    ];
    this.#start(piece, [...bounces, at(0, 0, 'linear')], THROW_MS);
    this.#tumbling.push(piece);
  }

  #carry(points: number, total: HTMLElement, from: Pose, to: Pose): void {
    const label = Object.assign(document.createElement('b'), { textContent: `+${points}` });
    label.dataset.side = total.dataset.side;
    const { offsetWidth } = this.find('.frame')!;
    const above = {
      x: Math.min(Math.max(from.x, 40), offsetWidth - 40),
      y: from.y - Math.min(from.size, 30),
    };
    const at = ({ x, y }: Point, scale: number, opacity: number, offset: number): Keyframe => ({
      transform: `translate(${px(x)},${px(y)}) rotate(-6deg) scale(${scale})`,
      opacity,
      offset,
      easing: 'ease-in-out',
    });
    this.find('.awards')!.append(label);
    const frames = [
      at(from, 0.3, 0, 0),
      at(from, 0.3, 0, 0.14),
      at(above, 1.15, 1, 0.28),
      at(above, 1, 1, 0.68),
    ];
    const flight = this.#start(label, [...frames, at(to, 0.55, 1, 0.96), at(to, 0.5, 0, 1)], AWARD_MS);
    flight.onfinish = flight.oncancel = (): void => label.remove();
  }
}
