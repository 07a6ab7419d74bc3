import { html, nothing, type TemplateResult } from 'lit';
import { dice } from '../../locales/en/dice.js';
import type { PieceSet } from '../../table/definition.js';
import { PipworksDie } from './pieces/die/die.js';

/** For `uses`: the die, and the words for rolling. */
export const withDice: PieceSet = { element: PipworksDie, messages: dice };

/** A die on the cloth. `throwNumber` tells one throw from the next, so that a new one tumbles in; an idle die has none. */
export function renderDie(value: number, sides: number, throwNumber: number | undefined): TemplateResult {
  return html`<pipworks-die
    part="die"
    value=${value}
    sides=${sides}
    aria-hidden="true"
    data-thrown=${throwNumber ?? nothing}
  ></pipworks-die>`;
}

/** What a die shows before it has been thrown. */
export function idleFace(position: number, sides: number): number {
  return sides - (position % sides);
}
