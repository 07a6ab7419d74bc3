import type { ReactiveController, ReactiveElement } from 'lit';
import { px, type Point } from '../frame/rect.js';
import { centreOf, distance, localiser } from './space.js';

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
/** New pieces set off one after another, within this time. */
const DEAL_MS = 360;
export const AWARD_MS = 1300;
const EASE = 'cubic-bezier(.25,.7,.25,1)';
/** How large a piece is as it comes out of a seat, the stock or the pot. */
const STARTING_SIZE = 14;
const MOVING = '[data-key]:not([data-still])';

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
  #before?: Map<string, Pose>;
  /** The throw that each die showed at the last drawing. */
  readonly #throws = new WeakMap<Element, string | undefined>();
  #watched = MOVING;
  #awards: Award[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  find<Found extends HTMLElement>(selector: string): Found | null {
    return this.#host.renderRoot?.querySelector<Found>(selector) ?? null;
  }

  findAll<Found extends HTMLElement>(selector: string): Found[] {
    return [...(this.#host.renderRoot?.querySelectorAll<Found>(selector) ?? [])];
  }

  /** Turns points of the viewport into the table's own pixels. */
  localiser(): (point: Point) => Point {
    return localiser(this.#host.renderRoot);
  }

  /** Notes where the pieces lie, as the next drawing may move them. */
  expect(selector = MOVING): void {
    if (!this.tempo || (this.#before && selector === MOVING)) return;
    const poses = [...this.#measure(this.findAll(selector))];
    this.#before = new Map([
      ...poses.map(([piece, pose]): [string, Pose] => [piece.dataset.key!, pose]),
      ...(this.#before ?? []),
    ]);
    this.#watched += `,${selector}`;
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

  async hostUpdated(): Promise<void> {
    const [before, watched, awards] = [this.#before, this.#watched, this.#awards];
    this.#before = undefined;
    this.#watched = MOVING;
    this.#awards = [];
    const thrown = this.#newlyThrown();
    if (!before || !this.tempo) return;
    // Pieces that are new draw themselves first, so that the page is laid out once.
    await Promise.resolve();
    const isFresh = ({ dataset }: HTMLElement): boolean => !before.has(dataset.key!);
    const pieces = this.findAll(watched).filter((piece) => !isFresh(piece) || piece.dataset.from);
    for (const piece of [...pieces, ...thrown]) this.#flights.get(piece)?.cancel();
    const fresh = pieces.filter(isFresh);
    const spots = fresh.map(({ dataset }) => this.find(`[data-spot="${dataset.from}"]`));
    const ends = awards.map(({ from, to }) => [this.find(from), this.find(to)]);
    // All is measured before anything is started, for the same reason.
    const poses = this.#measure([...pieces, ...spots, ...ends.flat()]);

    for (const piece of pieces) {
      const turn = fresh.indexOf(piece);
      const [now, spot] = [poses.get(piece), poses.get(spots[turn]!)];
      if (now && turn < 0) this.#fly(piece, before.get(piece.dataset.key!)!, now, 0);
      if (!now || !spot) continue;
      const delay = (turn / fresh.length) * Math.min(DEAL_MS, fresh.length * 50);
      this.#fly(piece, { ...spot, size: STARTING_SIZE, isUpright: now.isUpright }, now, delay);
    }
    thrown.forEach((die, lane) => this.#tumble(die, lane));
    awards.forEach(({ points }, index) => {
      const [from, to] = ends[index].map((end) => poses.get(end!));
      if (from && to) this.#carry(points, ends[index][1]!, from, to);
    });
  }

  #newlyThrown(): HTMLElement[] {
    return this.findAll('pipworks-die').filter((die) => {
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

  #start(piece: Element, frames: Keyframe[], ms: number, delay = 0, easing = EASE): Animation {
    const timing = {
      duration: ms * this.tempo,
      delay: delay * this.tempo,
      easing,
      fill: 'backwards' as const,
    };
    const flight = piece.animate(frames, timing);
    this.#flights.set(piece, flight);
    return flight;
  }

  #fly(piece: HTMLElement, from: Pose, to: Pose, delay: number): void {
    const turn = from.isUpright === to.isUpright ? 0 : 90;
    if (distance(from, to) < 1 && !turn) return;
    const by = to.holder.inverse().transformPoint({ x: from.x - to.x, y: from.y - to.y, w: 0 });
    const transform = `translate(${by.x}px,${by.y}px) rotate(${turn}deg) scale(${from.size / to.size})`;
    this.#start(piece, [{ transform }, { transform: 'none' }], FLIGHT_MS, delay);
  }

  /** `lane` varies the throw from die to die. */
  #tumble(piece: HTMLElement & { roll?(ms: number): void }, lane: number): void {
    const ms = 520 + lane * 40;
    const at = (x: number, y: number, easing: string): Keyframe => ({
      transform: `translate(${x}%,${y}%) rotate(${x * (lane % 2 ? 2.6 : 2.1)}deg)`,
      easing,
    });
    const bounces = [
      at(-130, -90, 'ease-in'),
      at(-62, 0, 'ease-out'),
      at(-30, -26, 'ease-in'),
      at(-9, 0, 'ease-out'),
    ];
    this.#start(piece, [...bounces, at(0, 0, 'linear')], ms, 0, 'linear');
    piece.roll?.(ms * this.tempo);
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
    const flight = this.#start(
      label,
      [...frames, at(to, 0.55, 1, 0.96), at(to, 0.5, 0, 1)],
      AWARD_MS,
      0,
      'linear',
    );
    flight.onfinish = flight.oncancel = (): void => label.remove();
  }
}
