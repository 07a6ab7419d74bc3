import { html, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import type { View } from '../../../engine/view.js';
import { isBest } from '../../../table/model/marks.js';
import type { TableState } from '../../../table/model/table-state.js';

const STOCK_SHOWN = 3;

/** The stock is the Draw button, so no other ever takes that place. */
export function renderStock(state: TableState<View & { stock: number }>, onDraw: () => void): TemplateResult {
  const { view, say, moves } = state;
  const mayDraw = moves.some(({ type }) => type === 'draw');
  return html`<button
    type="button"
    part="button"
    class="stock ${mayDraw ? 'button' : ''} ${moves[0]?.type === 'draw' ? 'primary' : ''} ${isBest(state, { type: 'draw' }) ? 'best' : ''}"
    data-name="draw"
    data-means="draw"
    data-repeats
    data-focus="2"
    ?disabled=${!mayDraw}
    @click=${onDraw}
  >
    <span class="backs" data-spot="stock" role="img" aria-label=${say('stock', { n: view.stock })}>
      ${range(Math.min(view.stock, mayDraw ? 1 : STOCK_SHOWN)).map(() => html`<i></i>`)} ${view.stock}
    </span>
    <span class=${mayDraw ? '' : 'unseen'}>${say('line.do.draw')}</span>
  </button>`;
}
