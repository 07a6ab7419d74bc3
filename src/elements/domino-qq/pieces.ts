import { html, type TemplateResult } from 'lit';
import { range } from '../../engine/data.js';
import { kindOf, kindsInOrder, split, valueOfPair, type Kind } from '../../games/domino-qq/ranks.js';
import type { QqView } from '../../games/domino-qq/view.js';
import { vars } from '../table/motion/vars.js';
import type { TableState } from '../table/state/table-state.js';
import { renderShown, renderTiles } from '../tiles/hand.js';
import { nameValue, winningsOf } from './narrator.js';

/** What lies on a QQ table: chips, the hands at a showdown, and the chart of ranks. */

type State = TableState<QqView>;

const STACK = 6;
const MOST_STACKS = 7;

/** `unit` chips are drawn as one. */
export function renderChips(chips: number, unit: number): TemplateResult {
  const drawn = Math.min(STACK * MOST_STACKS, Math.ceil(chips / unit));
  return html`<span class="chips" aria-hidden="true">
    ${range(drawn).map((chip) => {
      const stack = Math.floor(chip / STACK);
      // Stacks go outwards from the middle, so that none moves as the pot grows.
      return html`<i
        ${vars({ level: chip % STACK, place: Math.ceil(stack / 2) * (stack % 2 ? 1 : -1), stack })}
      ></i>`;
    })}
  </span>`;
}

/** A hand in the order in which it counts: its higher pair first. */
export function arranged(hand: string[]): string[] {
  return hand.length > 2 && (hand.length < 4 || kindOf(hand) === 'pairs') ? split(hand).flat() : hand;
}

function renderPairs(state: State, hand: string[]): unknown {
  if (hand.length < 4 || kindOf(hand) !== 'pairs') return renderTiles(state, hand);
  return html`<span class="pairs">
    ${split(hand).map((pair) => html`<span>${renderTiles(state, pair)}<b>${valueOfPair(pair)}</b></span>`)}
  </span>`;
}

export function renderShowdown(state: State, hands: (string[] | null)[]): TemplateResult {
  const { view, say, players } = state;
  const rows = hands.flatMap((hand, seat) => {
    if (!hand?.length) return [];
    const won = winningsOf(view, seat);
    const isSpecial = hand.length > 3 && kindOf(hand) !== 'pairs';
    const note = [isSpecial ? nameValue(say, hand) : '', won ? `+${won}` : ''].join(' ');
    return [{ name: players[seat].name, pieces: renderPairs(state, hand), note, won: won > 0 }];
  });
  return renderShown(state, rows);
}

const EXAMPLES: Record<Kind, string[]> = {
  'six-gods': ['6-0', '5-1', '4-2', '3-3'],
  'four-doubles': ['6-6', '4-4', '2-2', '1-1'],
  small: ['0-0', '1-0', '2-0', '2-1'],
  big: ['6-6', '6-5', '6-4', '5-4'],
  pairs: ['6-3', '5-5', '4-1', '3-1'],
};

export function renderRanks(state: State): TemplateResult {
  const { view, say } = state;
  return html`<div class="drawer" role="group" aria-label=${say('qq.ranks')} tabindex="0">
    <ol class="ranks">
      ${kindsInOrder(view.options).map(
        (kind) =>
          html`<li>
            ${renderTiles(state, EXAMPLES[kind])}<span
              ><b>${say(`qq.${kind}`)}</b> ${say(`qq.rank.${kind}`)}</span
            >
          </li>`,
      )}
    </ol>
  </div>`;
}
