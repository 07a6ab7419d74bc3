import { html, nothing, type TemplateResult } from 'lit';
import { button, tool, type Say } from 'pipworks/kit/table';
import type { DominoMove } from '../rules/state.js';

export type FigureMove = DominoMove & { type: 'claim' | 'announce' };

function wordAllowed(say: Say, moves: FigureMove[]): string {
  const step = moves[1].points;
  return say(step > 1 ? 'figure' : 'figure.whole', { n: moves.at(-1)!.points, step });
}

/** A figure that the player has counted, typed or stepped to. It starts at 0, and so gives nothing away. */
export class FigureInput {
  readonly #redraw: () => void;
  #text = '0';

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  reset(): void {
    this.#text = '0';
  }

  /** Why the figure in the box cannot be given, if it cannot. */
  refusal(say: Say, moves: FigureMove[]): string | undefined {
    return moves.some(({ points }) => points === this.#value) ? undefined : wordAllowed(say, moves);
  }

  /** `moves` are the figures that may be given, in rising order. The box takes focus only `byKeys`, or a phone's keyboard would cover the line. */
  render(say: Say, moves: FigureMove[], play: (move: DominoMove) => void, byKeys: boolean): TemplateResult {
    const value = this.#value;
    const move = moves.find(({ points }) => points === value);
    const allowed = wordAllowed(say, moves);
    const stepTo = (to: FigureMove | undefined) => (): void => this.#write(String(to?.points ?? this.#text));
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || !move) return;
      // Focus moves on at once, and the same key must not also press the button that gets it.
      event.preventDefault();
      play(move);
    };
    return html`
      ${tool('M5 12h14', say('figure.less'), stepTo(moves.findLast(({ points }) => points < value)))}
      <input
        class="count"
        data-focus=${byKeys ? 1 : nothing}
        inputmode="numeric"
        autocomplete="off"
        aria-label=${allowed}
        title=${allowed}
        aria-invalid=${!move}
        .value=${this.#text}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        @input=${(event: Event) => this.#write((event.target as HTMLInputElement).value)}
        @keydown=${onKey}
      />
      ${tool('M5 12h14M12 5v14', say('figure.more'), stepTo(moves.find(({ points }) => points > value)))}
      ${button(say(`line.do.${moves[0].type}`), () => play(move!), { primary: true, disabled: !move })}
    `;
  }

  get #value(): number {
    return /^\s*\d+\s*$/.test(this.#text) ? Number(this.#text) : -1;
  }

  #write(text: string): void {
    this.#text = text;
    this.#redraw();
  }
}
