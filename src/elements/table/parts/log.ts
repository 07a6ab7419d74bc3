import { html, type TemplateResult } from 'lit';
import type { TableState } from '../context.js';
import { TablePart } from './part.js';

/** This round's moves, the latest first. It is not a live region: the table announces each move itself. */
export class MoveLog extends TablePart {
  protected draw(table: TableState): TemplateResult {
    const { view, say, definition } = table;
    const lines = view.history.map((_, index) => definition.narrator.describe(table, index)).filter(Boolean);
    return html`<div part="log" class="notes" role="group" aria-label=${say('log')} tabindex="0">
      <h3>${say('log')}</h3>
      ${
        lines.length
          ? html`<ol reversed>
              ${lines.reverse().map((line) => html`<li>${line}</li>`)}
            </ol>`
          : html`<p>${say('log.empty')}</p>`
      }
    </div>`;
  }
}
