import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon, ICONS } from '../parts/controls.js';
import type { TableState } from '../../model/table-state.js';
import { initialOf } from '../../model/names.js';
import { sideAt } from '../../model/sides.js';

/** A seat's face in a disc of its side's colour; failing that its initial, or the mark of a bot. */
export function renderHead(state: TableState, seat: number, mood?: 'glad'): TemplateResult {
  const { face, name, bot } = state.players[seat];
  const { art } = state;
  const portrait =
    face === undefined ? undefined : art && guard([face, mood], () => art.portrait(face, mood));
  return html`<span class="head" aria-hidden="true" data-side=${sideAt(state, seat)}>
    ${portrait ?? (bot ? icon(ICONS.bot) : initialOf(name))}
  </span>`;
}
