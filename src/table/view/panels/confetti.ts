import { html, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import { vars } from '../parts/vars.js';
import type { TableState } from '../../model/table-state.js';

const PIECES = 28;

/** It is thrown only if somebody at this screen is among the `winners`. */
export function renderConfetti({ players, ownSeat }: TableState, winners: number[]): TemplateResult {
  const isOurs = winners.some((seat) => (ownSeat === undefined ? !players[seat].bot : seat === ownSeat));
  return html`<span class="confetti" aria-hidden="true">
    ${range(isOurs ? PIECES : 0).map((piece) => html`<i ${vars({ piece, reach: 3 + ((piece * 7) % 6) })}></i>`)}
  </span>`;
}
