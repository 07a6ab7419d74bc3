import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from 'pipworks/kit/rules';
import { vars } from 'pipworks/kit/table';
import { kindOf, split } from '../rules/ranks.js';

const STACK = 6;
const MOST_STACKS = 7;

/** `unit` chips are drawn as one. Those that are new come from the spot `from`. */
export function renderChips(chips: number, unit: number, from?: string): TemplateResult {
  const drawn = Math.min(STACK * MOST_STACKS, Math.ceil(chips / unit));
  const renderChip = (chip: number): TemplateResult => {
    const stack = Math.floor(chip / STACK);
    // Stacks go outwards from the middle, so that none moves as the pot grows.
    const place = Math.ceil(stack / 2) * (stack % 2 ? 1 : -1);
    return html`<i
      data-key="chip ${chip}"
      data-from=${from ?? nothing}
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
