import { html, nothing, type TemplateResult } from 'lit';
import { range, sum } from '../../engine/data.js';
import { isSettled } from '../../engine/view.js';
import { isOn } from '../../games/dominoes/calls.js';
import { countsOf } from '../../games/dominoes/line.js';
import { variantOf } from '../../games/dominoes/variants.js';
import { openEndsOf, type DominoView } from '../../games/dominoes/view.js';
import { pipsIn } from '../../games/tiles/tiles.js';
import type { TableState } from '../table/state/table-state.js';
import { renderShown, renderTiles } from '../tiles/hand.js';

/** What lies around the line: the stock, the ends' total, and the hands once they are turned over. */

type State = TableState<DominoView>;

const STOCK_SHOWN = 8;

export function renderStock({ view, say, moves }: State, onDraw: () => void): TemplateResult {
  return html`<button
    type="button"
    class="stock"
    aria-label=${say('stock', { n: view.stock })}
    ?disabled=${!moves.some(({ type }) => type === 'draw')}
    @click=${onDraw}
  >
    <b class="fact">${view.stock}</b>
    ${range(Math.min(view.stock, STOCK_SHOWN)).map(() => html`<pipworks-tile part="tile" upright aria-hidden="true"></pipworks-tile>`)}
    ${view.stock ? nothing : html`<i></i>`}
  </button>`;
}

/** With the muggins call the counting is the player's. */
export function renderTotal({ view, say }: State): unknown {
  if (!variantOf(view.options).inPlay?.byTotal || isOn(view, 'muggins') || !view.line.length) return nothing;
  const counts = countsOf(openEndsOf(view));
  return html`<p class="fact total" dir="ltr" title=${say('ends')}>
    <span class="unseen">${say('ends')}:</span>
    ${counts.length > 1 ? html`<span class="terms">${counts.join(' + ')}</span> =` : nothing} ${sum(counts)}
  </p>`;
}

/** With the rocks call, so are the hands' pips until the hand is scored. */
export function renderHands(state: State, hands: string[][]): TemplateResult {
  const { view, say, players } = state;
  const row = (name: string, tiles: string[]): { name: string; pieces: unknown; note: string } => ({
    name,
    pieces: renderTiles(state, tiles),
    note: isSettled(view) || !view.ending ? String(pipsIn(tiles)) : '',
  });
  return renderShown(state, [
    ...hands.map((tiles, seat) => ({ ...row(players[seat].name, tiles), won: view.ending?.winner === seat })),
    ...(view.stockTiles?.length ? [row(say('stock.name'), view.stockTiles)] : []),
  ]);
}
