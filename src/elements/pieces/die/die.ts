import { css, html, type TemplateResult } from 'lit';
import { readNumber } from '../../../engine/numbers.js';
import { normalise } from '../../../engine/typed.js';
import { Piece } from '../piece.js';
import { pipPath } from '../pips.js';
import { pieceStyles } from '../styles.js';

/** How many other faces go by as a die rolls in. They lie in a row to the right of its own. */
const PASSING = 3;

/**
 * One die.
 *
 * @tag pipworks-die
 * @cssprop --pipworks-piece - The die's colour.
 * @cssprop --pipworks-pip - The colour of its pips.
 */
export class PipworksDie extends Piece {
  static override properties = {
    value: { type: Number, converter: (text: string | null) => readNumber(normalise(text ?? '')) || 0 },
  };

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
      div {
        height: 100%;
      }
      svg {
        stroke: var(--_ink);
        stroke-linecap: round;
      }
    `,
  ];

  /** The face that is up, from 1 to 6. Any other value shows a blank. */
  declare value: number;

  constructor() {
    super();
    this.value = 1;
  }

  /** @internal Turns the die over a few times, until it lands on its value. */
  roll(duration: number): void {
    const frames = [{ transform: `translateX(${-100 * PASSING}%)` }, { transform: 'none' }];
    this.renderRoot?.querySelector('div')?.animate(frames, { duration: duration * 0.85, easing: 'ease-out' });
  }

  protected override render(): TemplateResult {
    const value = this.value <= 6 ? this.value : 0;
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
