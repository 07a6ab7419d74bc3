import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { yieldToEventLoop } from '../../engine/bots/slices.js';
import { SetupError } from '../../engine/errors.js';
import { languageOf } from '../../page/language.js';
import { Piece } from './pieces/piece.js';
import { halfStyles } from './pieces/tile/art.js';

/** Milliseconds of drawing in one task. The browser has about as much again to do for them. */
const SLICE_MS = 6;

let spent = 0;
let pause: Promise<void> | undefined;

/** Does the work at once, unless other diagrams have used this task up. */
function inTurn(work: () => unknown): void | Promise<void> {
  pause ??= yieldToEventLoop().then(() => {
    [spent, pause] = [0, undefined];
  });
  if (spent >= SLICE_MS) return pause.then(() => inTurn(work));
  const started = performance.now();
  work();
  spent += performance.now() - started;
}

/** A tag that is a still picture of tiles. A page can have hundreds, as they take turns to be drawn. */
export abstract class Diagram extends Piece {
  /** What `renderHalves` needs. */
  static override styles: CSSResultGroup = halfStyles;

  #refusal?: string;

  /** @throws SetupError for an attribute that is refused. Its message is shown, and fired as `game-error`. */
  protected abstract draw(language: string): TemplateResult;

  protected override scheduleUpdate(): void | Promise<void> {
    return inTurn(() => super.scheduleUpdate());
  }

  protected override render(): TemplateResult {
    try {
      const drawn = this.draw(languageOf(this));
      this.#refusal = undefined;
      return drawn;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      const { code, message, attribute } = error;
      const event = new CustomEvent('game-error', {
        detail: { code, message, attribute },
        bubbles: true,
        composed: true,
      });
      if (message !== this.#refusal) queueMicrotask(() => this.dispatchEvent(event));
      this.#refusal = message;
      return html`<p role="alert" lang="en" dir="ltr">${message}</p>`;
    }
  }
}
