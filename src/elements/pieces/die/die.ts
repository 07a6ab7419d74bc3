import { css, html, LitElement, type TemplateResult } from 'lit';
import { pipPath } from '../pips.js';
import { pieceStyles } from '../styles.js';

function face(value: number): TemplateResult {
  const path = pipPath(value, 25);
  const size = value === 1 ? 25 : 18;
  return html`<svg viewBox="-50 -50 100 100" stroke-linecap="round">
    <path class="lip" d=${path} stroke-width=${size} transform="translate(0 1.4)" />
    <path class="pip" d=${path} stroke-width=${size} />
    <path class="glint" d=${path} stroke-width=${size / 2} transform="translate(2 3)" />
  </svg>`;
}

/**
 * One die.
 *
 * @tag pipworks-die
 * @cssprop --pipworks-piece - The die's colour.
 * @cssprop --pipworks-pip - The colour of its pips.
 */
export class PipworksDie extends LitElement {
  static override properties = { value: { type: Number } };

  static override styles = [
    pieceStyles,
    css`
      :host {
        width: 3.5em;
        aspect-ratio: 1;
      }
      .cube {
        position: relative;
        height: 100%;
        transform-style: preserve-3d;
      }
      svg {
        position: absolute;
        border-radius: 19%;
        background: linear-gradient(150deg, #fff9, transparent 45%, #4a35101f) var(--_face);
        box-shadow:
          inset 0 -0.2em 0.25em #4a351040,
          inset 0 0.12em 0.12em #fffc,
          0 0.22em 0.35em #0006;
      }
      .tumbling svg {
        backface-visibility: hidden;
        box-shadow: inset 0 0 0.5em #4a351059;
        transform: var(--turn) translateZ(var(--half));
      }
      svg:nth-child(1) {
        --turn: rotateY(0);
      }
      svg:nth-child(2) {
        --turn: rotateY(180deg);
      }
      svg:nth-child(3) {
        --turn: rotateY(90deg);
      }
      svg:nth-child(4) {
        --turn: rotateY(-90deg);
      }
      svg:nth-child(5) {
        --turn: rotateX(90deg);
      }
      svg:nth-child(6) {
        --turn: rotateX(-90deg);
      }
      .pip {
        stroke: var(--_ink);
      }
      .lip {
        stroke: #fffc;
      }
      .glint {
        stroke: #ffffff14;
      }
    `,
  ];

  /** The face that is up, from 1 to 6. Any other value shows a blank. */
  declare value: number;

  #tumble?: Animation;

  constructor() {
    super();
    this.value = 1;
  }

  /** @internal Throws the die so that it lands on its value. `lane` varies the throw from die to die. */
  tumble(duration: number, lane: number): void {
    const cube = this.renderRoot?.querySelector<HTMLElement>('.cube');
    if (!cube || !duration) return;
    this.#tumble?.cancel();
    cube.style.setProperty('--half', `${this.offsetWidth * 0.48}px`);
    const spin = lane % 2 ? 1 : -1;
    const at = (x: number, y: number, turns: number): string =>
      `translate(${x}%, ${y}%) rotateZ(${turns * 70 * spin}deg) rotateX(${turns * 380}deg) rotateY(${turns * -290}deg)`;
    const tumble = cube.animate(
      [
        { transform: at(-150, -110 - lane * 12, 1.5), easing: 'ease-in' },
        { transform: at(-65, 0, 0.85), easing: 'ease-out', offset: 0.32 },
        { transform: at(-32, -30, 0.45), easing: 'ease-in', offset: 0.54 },
        { transform: at(-8, 0, 0.13), easing: 'ease-out', offset: 0.76 },
        { transform: at(0, 0, 0) },
      ],
      { duration: duration * (0.85 + lane * 0.05) },
    );
    tumble.onfinish = (): void => {
      this.#tumble = undefined;
      this.requestUpdate();
    };
    this.#tumble = tumble;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const value = this.value <= 6 ? this.value : 0;
    // Opposite faces total seven. The other five exist only while the die is in the air.
    const sides = [1, 2, 3]
      .filter((low) => low !== value && low !== 7 - value)
      .flatMap((low) => [low, 7 - low]);
    const faces = this.#tumble ? [value, 7 - value, ...sides] : [value];
    return html`<div class="cube ${this.#tumble ? 'tumbling' : ''}" role="img" aria-label=${value || '–'}>
      ${faces.map(face)}
    </div>`;
  }
}
