import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { TablePart } from '../state/table-part.js';
import type { TableState } from '../state/table-state.js';

/** This round's moves, the latest first. It is not a live region: the table announces each move itself. */
export class MoveLog extends TablePart {
  protected draw(state: TableState): TemplateResult {
    const { view, say, definition } = state;
    const lines = view.history
      .map((_, index) => ({ index, text: definition.narrator.describe(state, index) }))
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
