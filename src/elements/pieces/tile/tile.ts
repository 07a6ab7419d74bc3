import { css, html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { isNo, normalise } from '../../../engine/typed.js';
import { readHalves } from '../../../games/tiles/tiles.js';
import { Piece } from '../piece.js';
import { pipPath } from '../pips.js';
import { pieceStyles } from '../styles.js';

/** A colour for each number, all dark enough for ivory, with no two neighbours alike. */
const COLOURS =
  '#555 #096a91 #166f33 #c62828 #7a4a21 #1e3f9e #7d4e00 #8e24aa #00695c #4a2c82 #b84100 #2b2b2b #4f6b8a #ad1457 #4d6600 #1565c0 #8d1c1c #006d77 #6d5a00'.split(
    ' ',
  );

/** Each way that a tile lies has lines of its own, as a browser paints whatever is transformed apart. */
const LYING = { box: '-100 -50 200 100', bar: 'M0-38V38', inlay: 'M-84-34H84V34H-84ZM-40 0 0-20 40 0 0 20Z' };
const UPRIGHT = {
  box: '-50 -100 100 200',
  bar: 'M-38 0H38',
  inlay: 'M-34-84V84H34V-84ZM0-40-20 0 0 40 20 0Z',
};

const flag = { fromAttribute: (text: string | null): boolean => text !== null && !isNo(normalise(text)) };

function pipReach(number: number): number {
  return number > 9 ? 31 : number > 6 ? 28 : 25;
}

function pipSize(number: number): number {
  return number > 12 ? 13 : number > 9 ? 16 : number > 6 ? 19 : 20;
}

/**
 * One domino tile.
 *
 * @tag pipworks-tile
 * @cssprop --pipworks-piece - The colour of the tile's face.
 * @cssprop --pipworks-pip - The colour of its pips.
 * @cssprop --pipworks-piece-back - The colour of its back.
 */
export class PipworksTile extends Piece {
  static override properties = {
    tile: {},
    faces: {},
    upright: { type: Boolean, reflect: true, converter: flag },
    coloured: { type: Boolean, converter: flag },
  };

  static override styles = [
    pieceStyles,
    css`
      :host {
        width: 5em;
        aspect-ratio: 2;
        border-radius: 7% / 14%;
        background-image: linear-gradient(160deg, #fff9, transparent 45%, #6b4e1a24);
        box-shadow:
          0 0 0 1px #2b1d0890,
          0 0.13em #a99a78,
          0 0.26em #0003;
      }
      :host([upright]) {
        width: 2.5em;
        aspect-ratio: 0.5;
        border-radius: 14% / 7%;
      }
      .back {
        border-radius: inherit;
        background: linear-gradient(160deg, #fff3, transparent 55%, #0003) var(--_back);
      }
      path {
        stroke: var(--_ink);
        stroke-linecap: round;
      }
      .half {
        color: var(--_ink);
      }
      .pips {
        stroke: currentColor;
      }
      .bar {
        stroke-width: 3;
        stroke-opacity: 0.5;
      }
      .pin {
        stroke: #c99a2e;
        stroke-width: 12;
      }
      .inlay {
        fill: none;
        stroke: #e6c672a0;
        stroke-width: 3;
      }
      text {
        fill: currentColor;
        font:
          700 66px system-ui,
          sans-serif;
        letter-spacing: -3px;
      }
    `,
  ];

  /** The halves in the order shown, from the left or the top: `6-4`. Without a tile, the back is shown. */
  declare tile?: string;
  /** `numbers` shows figures in place of pips. */
  declare faces?: 'pips' | 'numbers';
  /** Stands the tile on its short side. */
  declare upright: boolean;
  /** Gives each number a colour of its own. */
  declare coloured: boolean;

  /** The styles go by the attribute, which `upright="false"` would leave standing. */
  protected override updated(): void {
    if (!this.upright) this.removeAttribute('upright');
  }

  protected override render(): TemplateResult {
    const halves = readHalves(this.tile);
    const { box, bar, inlay } = this.upright ? UPRIGHT : LYING;
    return html`<svg
      viewBox=${box}
      class=${halves ? '' : 'back'}
      role="img"
      aria-label=${halves ? halves.join('–') : '?'}
    >
      ${halves ? halves.map((number, half) => this.#renderHalf(number, half ? 51 : -51)) : nothing}
      <path class=${halves ? 'bar' : 'inlay'} d=${halves ? bar : inlay} />
      <path class="pin" d="M0 0h0" />
    </svg>`;
  }

  #renderHalf(number: number, offset: number): SVGTemplateResult {
    const { upright } = this;
    const [x, y] = upright ? [0, offset] : [offset, 0];
    const path = pipPath(number, pipReach(number), [x, y], !upright);
    const colour = this.coloured ? COLOURS[number] : nothing;
    const look = this.coloured ? '' : 'half';
    return this.faces && this.faces !== 'pips' && normalise(this.faces) === 'numbers'
      ? svg`<text class=${look} color=${colour} x=${x} y=${y + 23}>${number}</text>`
      : svg`<path class="pips ${look}" color=${colour} d=${path} stroke-width=${pipSize(number)} />`;
  }
}
