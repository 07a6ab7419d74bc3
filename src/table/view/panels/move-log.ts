import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { renderHead } from '../seats/head.js';
import type { Actions } from '../../model/actions.js';
import { TablePart } from '../parts/table-part.js';
import type { TableState } from '../../model/table-state.js';
import { renderDrawer } from '../parts/render-drawer.js';

/** This round's moves, the latest first. It is not a live region: the table announces each move itself. */
export class MoveLog extends TablePart {
  protected draw(state: TableState, actions: Actions): TemplateResult {
    const { view, say, definition, guide } = state;
    const lines = view.history
      .map(({ seat, move }, index) => ({
        index,
        seat,
        move,
        text: definition.narrator.describe(state, index),
      }))
      .filter(({ text }) => text)
      .reverse();
    const body = lines.length
      ? html`<ol reversed>
          ${repeat(
            lines,
            ({ index }) => index,
            ({ seat, move, text }) =>
              html`<li>${renderHead(state, seat)}<span>${text}</span>${guide?.picture?.(state, move)}</li>`,
          )}
        </ol>`
      : html`<p>${say('log.empty')}</p>`;
    return renderDrawer('log', say('log'), body, actions.toggleLog, say);
  }
}
