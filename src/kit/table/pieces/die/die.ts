import { css, html, type TemplateResult } from 'lit';
import { fetchParts, onDemand } from '../../../../engine/on-demand.js';
import { readNumber } from '../../../../text/numbers.js';
import { normalise } from '../../../../text/typed.js';
import { Piece } from '../piece.js';
import { pipPath } from '../pips.js';
import { pieceStyles } from '../styles.js';
import * as solidsPart from './solids.part.js';

const solids = /* @__PURE__ */ onDemand(
  solidsPart,
  ({ values, isAnyGame }) => isAnyGame || String(values.sides || 6) !== '6',
);

/** How many other faces go by as a die rolls in. They lie in a row to the right of its own. */
const PASSING = 3;

const number = {
  type: Number,
  converter: (text: string | null): number => readNumber(normalise(text ?? '')) || 0,
};

/**
 * One die.
 *
 * @tag pipworks-die
 * @cssprop --pipworks-piece - The die's colour.
 * @cssprop --pipworks-pip - The colour of its pips.
 */
export class PipworksDie extends Piece {
  static readonly tag = 'pipworks-die';

  static override properties = { value: number, sides: number };

  static override styles = [
    pieceStyles,
    css`
      :host {
        width: 3.5em;
        aspect-ratio: 1;
        overflow: clip;
        border-radius: 19%;
        background-image: linear-gradient(150deg, #fff9, transparent 45%, #4a351030);
        box-shadow:
          0 0 0 0.5px #2b1d0880,
          0 0.2em #b3a582,
          0 0.38em #0003;
      }
      /* The host's colour is handed on to a shape within it, so that an outline round the host is not cut off. */
      :host([data-solid]) {
        overflow: visible;
        background-clip: text;
        box-shadow: none;
        filter: drop-shadow(0 0 0.5px #2b1d08) drop-shadow(0 0.2em #0004);
      }
      div,
      span {
        height: 100%;
      }
      span {
        display: grid;
        grid-template: 100% / 100%;
        background: inherit;
        background-clip: border-box;
        scale: 1.1;
      }
      span > * {
        grid-area: 1 / 1;
      }
      text {
        fill: var(--_ink);
        stroke: none;
        font-family: system-ui, sans-serif;
      }
      svg {
        stroke: var(--_ink);
        stroke-linecap: round;
      }
    `,
  ];

  /** The face that is up, from 1 to `sides`. Any other value shows a blank. */
  declare value: number;
  /** 4, 8, 10 or 12 draws a die of that shape, with a figure. Any other is a cube. */
  declare sides?: number;

  #rolling?: Animation;

  constructor() {
    super();
    this.value = 1;
  }

  /** @internal Turns the die over a few times, until it lands on its value. */
  roll(duration: number): void {
    const frames = [
      { transform: `translateX(${-100 * PASSING}%)`, easing: 'ease-out' },
      { transform: 'none', offset: 0.85 },
      { transform: 'none' },
    ];
    this.#rolling?.cancel();
    this.#rolling = this.renderRoot?.querySelector('div')?.animate(frames, duration);
  }

  /** A table has fetched the shapes for its dice by now. A die on its own stays a cube until they come. */
  protected override willUpdate(): void {
    if (solids.module || (this.sides ?? 6) === 6) return;
    fetchParts({ values: { sides: this.sides }, specs: {} })?.then(
      () => this.requestUpdate(),
      () => undefined,
    );
  }

  protected override render(): TemplateResult {
    const solid = solids.module?.SOLIDS[this.sides!];
    const value = this.value <= (solid ? this.sides! : 6) ? this.value : 0;
    this.toggleAttribute('data-solid', !!solid);
    if (solid) return solids.module!.renderSolid(solid, this.sides!, value);
    const passing = [2, 5, 3].map((step, place) =>
      pipPath(((value + step) % 6) + 1, 25, [100 * (place + 1), 0]),
    );
    return html`<div role="img" aria-label=${value || '–'}>
      <svg viewBox="-50 -50 100 100">
        <path d=${pipPath(value, 25)} stroke-width=${value === 1 ? 25 : 18} />
        <path d=${passing.join('')} stroke-width="18" />
      </svg>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pipworks-die': PipworksDie;
  }
}
