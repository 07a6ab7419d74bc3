import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { TableState } from '../context.js';
import { TablePart } from './part.js';

/** This round's moves, the latest first. It is not a live region: the table announces each move itself. */
export class MoveLog extends TablePart {
  protected draw(table: TableState): TemplateResult {
    const { view, say, definition } = table;
    const lines = view.history
      .map((_, index) => ({ index, text: definition.narrator.describe(table, index) }))
      .filter(({ text }) => text)
      .reverse();
    return html`<div part="log" class="notes" role="group" aria-label=${say('log')} tabindex="0">
      <h3>${say('log')}</h3>
      ${
        lines.length
          ? html`<div class="feed">
              <ol reversed>
                ${repeat(
                  lines,
                  ({ index }) => index,
                  ({ text }) => html`<li>${text}</li>`,
                )}
              </ol>
            </div>`
          : html`<p>${say('log.empty')}</p>`
      }
    </div>`;
  }
}
