import { css, html, LitElement, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { parseTile } from '../../../games/tiles/tiles.js';
import { pipPath } from '../pips.js';
import { pieceStyles } from '../styles.js';

/** A colour for each number, all dark enough for ivory, with no two neighbours alike. */
const COLOURS =
  '#555 #0b7fab #1b7f3b #c62828 #7a4a21 #1e3f9e #a86b00 #8e24aa #00695c #4a2c82 #d3500c #2b2b2b #66727a #ad1457 #5c7a00 #1565c0 #8d1c1c #00838f #6d5a00'.split(
    ' ',
  );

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
export class PipworksTile extends LitElement {
  static override properties = {
    tile: {},
    faces: {},
    upright: { type: Boolean, reflect: true },
    coloured: { type: Boolean },
  };

  static override styles = [
    pieceStyles,
    css`
      :host {
        width: 5em;
        aspect-ratio: 2;
      }
      :host([upright]) {
        width: 2.5em;
        aspect-ratio: 0.5;
      }
      svg {
        border-radius: 7% / 14%;
        background: linear-gradient(160deg, #fff9, transparent 45%, #6b4e1a24) var(--_face);
        box-shadow:
          0 0 0 max(0.5px, 0.045em) #2b1d08b0,
          inset 0 -0.12em 0.1em #6b4e1a47,
          inset 0 0.06em 0.06em #fff,
          0 0.12em 0.22em #0007;
      }
      :host([upright]) svg {
        border-radius: 14% / 7%;
      }
      svg.back {
        background: linear-gradient(160deg, #fff4, transparent 55%, #0003) var(--_back);
        box-shadow:
          0 0 0 0.5px #0008,
          0 0.08em 0.16em #0007;
      }
      path {
        stroke-linecap: round;
      }
      .half {
        color: var(--_ink);
      }
      .pips {
        stroke: currentColor;
      }
      .lip {
        stroke: #fff;
      }
      .bar {
        stroke: var(--_ink);
        stroke-width: 3;
        opacity: 0.5;
      }
      .pin,
      .inlay {
        fill: #d4a83f;
        stroke: #7d5d16;
        stroke-width: 1.5;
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

  protected override render(): TemplateResult {
    const halves = parseTile(this.tile) && this.tile!.match(/\d+/g)!.map(Number);
    const { upright } = this;
    return html`<svg
      viewBox=${upright ? '-50 -100 100 200' : '-100 -50 200 100'}
      class=${halves ? '' : 'back'}
      role="img"
      aria-label=${halves ? halves.join('–') : '?'}
    >
      ${halves ? halves.map((number, half) => this.#renderHalf(number, half ? 51 : -51)) : nothing}
      <g transform=${upright ? 'rotate(90)' : nothing}>
        ${halves ? svg`<path class="bar" d="M0-38V38" />` : svg`<path class="inlay" d="M-84-34H84V34H-84ZM-40 0 0-20 40 0 0 20Z" />`}
        <circle class="pin" r="5.5" />
      </g>
    </svg>`;
  }

  #renderHalf(number: number, offset: number): SVGTemplateResult {
    const { upright } = this;
    const path = pipPath(number, pipReach(number), !upright);
    const colour = this.coloured ? COLOURS[number] : nothing;
    return svg`<g class=${this.coloured ? '' : 'half'} color=${colour} transform="translate(${upright ? `0 ${offset}` : offset})">
      ${
        this.faces === 'numbers'
          ? svg`<text y="23">${number}</text>`
          : svg`<path class="lip" d=${path} stroke-width=${pipSize(number)} transform="translate(.6 1.8)" />
              <path class="pips" d=${path} stroke-width=${pipSize(number)} />`
      }
    </g>`;
  }
}
