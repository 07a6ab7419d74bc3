import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range, sum } from 'pipworks/kit/rules';
import { vars, type TableState } from 'pipworks/kit/table';
import { kindOf, split } from '../rules/ranks.js';
import type { QqView } from '../rules/view.js';

const STACK = 6;
const MOST_STACKS = 7;

export function potOf({ pot, pots }: QqView): number {
  return pot || sum(pots.map(({ chips }) => chips));
}

/** An ante is drawn as one chip. Those of the last move come from its seat, and the others never move. */
export function renderChips({ view }: TableState<QqView>): TemplateResult {
  const last = view.history.at(-1);
  const countOf = (chips: number): number =>
    Math.min(STACK * MOST_STACKS, Math.ceil(chips / view.options.ante));
  const [drawn, before] = [countOf(potOf(view)), countOf(potOf(view) - (last?.chips ?? 0))];
  const renderChip = (chip: number): TemplateResult => {
    const stack = Math.floor(chip / STACK);
    // Stacks go outwards from the middle, so that none moves as the pot grows.
    const place = Math.ceil(stack / 2) * (stack % 2 ? 1 : -1);
    return html`<i
      data-key="chip ${chip}"
      data-from=${last ? `seat-${last.seat}` : nothing}
      ?data-still=${chip < before}
      ${vars({ level: chip % STACK, place, stack })}
    ></i>`;
  };
  return html`<span class="chips" aria-hidden="true"
    >${guard([drawn], () => range(drawn).map(renderChip))}</span
  >`;
}

/** A hand in the order in which it counts: its higher pair first. */
export function arranged(hand: string[]): string[] {
  return hand.length > 2 && (hand.length < 4 || kindOf(hand) === 'pairs') ? split(hand).flat() : hand;
}
