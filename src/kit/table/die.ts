import { html, nothing, type TemplateResult } from 'lit';
import { dice } from '../../locales/en/dice.js';
import type { PieceSet } from '../../table/view/piece-set.js';
import { withTheRest } from '../../table/view/parts/regions.js';
import { PipworksDie } from './pieces/die/die.js';

/** For `uses`: the die, and the words for rolling. */
export const withDice: PieceSet = { element: PipworksDie, messages: dice };

interface ThrownDie {
  sides: number;
  /** Left out before the first throw. */
  face: number | undefined;
  /** It tells one throw from the next, so that a new one tumbles in. */
  throwNumber: number;
}

/** A die on the cloth. Until it has been thrown, it shows a face that goes by its `position` among the dice. */
export function renderDie(position: number, { sides, face, throwNumber }: ThrownDie): TemplateResult {
  return html`<pipworks-die
    part="die"
    value=${withTheRest(() => face ?? sides - (position % sides))}
    sides=${sides}
    aria-hidden="true"
    data-thrown=${face ? throwNumber : nothing}
  ></pipworks-die>`;
}
