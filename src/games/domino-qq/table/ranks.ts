import { css, html, type TemplateResult } from 'lit';
import { renderDrawer, renderTiles, type TableState } from 'pipworks/kit/table';
import { kindsInOrder, type Kind } from '../rules/ranks.js';
import type { QqView } from '../rules/view.js';

const EXAMPLES: Record<Kind, string[]> = {
  'six-gods': ['6-0', '5-1', '4-2', '3-3'],
  'four-doubles': ['6-6', '4-4', '2-2', '1-1'],
  small: ['0-0', '1-0', '2-0', '2-1'],
  big: ['6-6', '6-5', '6-4', '5-4'],
  pairs: ['6-3', '5-5', '4-1', '3-1'],
};

/** The kinds of hand, best first. */
export function renderRanks(state: TableState<QqView>, onClose: () => void): TemplateResult {
  const { view, say } = state;
  const body = html`<ol>
    ${kindsInOrder(view.options).map(
      (kind) =>
        html`<li>
          ${renderTiles(state, EXAMPLES[kind])}<span
            ><b>${say(`qq.${kind}`)}</b> ${say(`qq.rank.${kind}`)}</span
          >
        </li>`,
    )}
  </ol>`;
  return renderDrawer('ranks', say('qq.ranks'), body, onClose, say);
}

export const ranksStyles = css`
  .ranks .tiles {
    flex: none;
  }
  .ranks b {
    display: block;
  }
`;
