import { html, nothing } from 'lit';
import { sum } from 'pipworks/kit/rules';
import type { TableState } from 'pipworks/kit/table';
import { isOn } from '../rules/calls.js';
import { countsOf } from '../rules/line.js';
import { variantOf } from '../rules/variants/variants.js';
import { openEndsOf, type DominoView } from '../rules/view.js';

type State = TableState<DominoView>;

/** In ems: the width of the stock, of the word before the sum, of a button, and of a figure or a sign. */
const ROOM = { stock: 5, label: 4, button: 5.5, sign: 0.72 };

/** With the muggins call the counting is the player's. Where there is no room for the terms, the total stands alone. */
export function renderTotal({ view, say, plan, moves }: State): unknown {
  if (!variantOf(view.options).ends?.byTotal || isOn(view, 'muggins') || !view.line.length) return nothing;
  const counts = countsOf(openEndsOf(view));
  const buttons = moves.filter(({ type }) => type !== 'play').length;
  const room =
    (plan.isWide ? plan.side : plan.width) / plan.em -
    ROOM.stock -
    (plan.isWide ? 0 : ROOM.label) -
    Math.min(buttons, plan.isWide ? 1 : 4) * ROOM.button;
  const hasTerms = counts.length > 1 && `${counts.join('+')}=00`.length * ROOM.sign < room;
  return html`<p class="ends-total">
    ${say('ends.total', { sum: '' })}
    <span>${hasTerms ? `${counts.join(' + ')} = ` : nothing}<b>${sum(counts)}</b></span>
  </p>`;
}
