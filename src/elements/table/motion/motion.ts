import { html, type ReactiveController, type ReactiveElement } from 'lit';

export interface Point {
  x: number;
  y: number;
}

/** Where a piece lies: its centre and width, in the table's own pixels. */
export interface Spot extends Point {
  width: number;
}

/** Three points that reveal how the page has moved, scaled and turned the table. */
export const probes = html`<div class="probes"><i></i><i></i><i></i></div>`;
const PROBE_SPAN = 100;

const FLIGHT_MS = 520;
const EASE = 'cubic-bezier(.3,.7,.2,1)';

/** Moves pieces from where they were to where they go. */
export class Motion implements ReactiveController {
  /** What the lengths of animations are multiplied by: 0 for none. */
  tempo = 0;

  readonly #host: ReactiveElement;
  #pending: (() => void)[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Runs `animate` once the next update is in the DOM, before it is painted. */
  afterUpdate(animate: () => void): void {
    this.#pending.push(animate);
  }

  async hostUpdated(): Promise<void> {
    if (!this.#pending.length) return;
    await this.#host.updateComplete;
    for (const animate of this.#pending.splice(0)) animate();
  }

  find<Found extends HTMLElement>(selector: string): Found | null {
    return this.#host.renderRoot?.querySelector<Found>(selector) ?? null;
  }

  findAll<Found extends HTMLElement>(selector: string): Found[] {
    return [...(this.#host.renderRoot?.querySelectorAll<Found>(selector) ?? [])];
  }

  /** A point of the viewport in the table's own pixels, whatever transforms the page has put on it. */
  toLocal({ x, y }: Point): Point {
    const [origin, across, down] = this.findAll('.probes i').map((probe) => probe.getBoundingClientRect());
    const axis = (probe: DOMRect): number[] => [
      (probe.x - origin.x) / PROBE_SPAN,
      (probe.y - origin.y) / PROBE_SPAN,
    ];
    return new DOMMatrix([...axis(across), ...axis(down), origin.x, origin.y])
      .inverse()
      .transformPoint({ x, y });
  }

  /** `width` stands in for the element's own, where a piece is to come out of something larger. */
  spotOf(element: HTMLElement | null, width?: number): Spot | undefined {
    if (!element?.offsetWidth) return undefined;
    const box = element.getBoundingClientRect();
    const { x, y } = this.toLocal({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    return { x, y, width: width ?? element.offsetWidth };
  }

  /** Brings an element in from a spot. `zoom` is the scale of whatever holds it, and `turn` the angle it starts at. */
  fly(element: HTMLElement | null, from: Spot | undefined, { zoom = 1, turn = 0, delay = 0 } = {}): void {
    const to = from && this.tempo ? this.spotOf(element) : undefined;
    if (!element || !from || !to) return;
    const translate = `${(from.x - to.x) / zoom}px ${(from.y - to.y) / zoom}px`;
    element.animate(
      [
        { translate, scale: from.width / to.width / zoom, rotate: `${turn}deg`, zIndex: 5 },
        { translate: '0 0', scale: 1, rotate: '0deg', zIndex: 5 },
      ],
      { duration: FLIGHT_MS * this.tempo, delay: delay * this.tempo, easing: EASE, fill: 'backwards' },
    );
  }

  /** Deals the pieces out from one spot, one after another. */
  deal(selector: string, from: Spot | undefined): void {
    const pieces = this.findAll(selector);
    pieces.forEach((piece, index) => this.fly(piece, from, { delay: (index / pieces.length) * 400 }));
  }

  /** Throws the dice at these positions, or all of them. */
  tumble(positions?: readonly number[]): void {
    this.findAll<HTMLElementTagNameMap['pipworks-die']>('pipworks-die').forEach((die, position) => {
      if (positions?.includes(position) ?? true) die.tumble(700 * this.tempo, position);
    });
  }
}
