import { html, nothing, type TemplateResult } from 'lit';
import type { TableState } from '../context.js';
import { TablePart } from './part.js';

const MOST_LISTED = 20;

/** Each choice with its figure, best first. It takes the log's place while a hint is asked for. */
export class HintList extends TablePart {
  protected draw(table: TableState): TemplateResult {
    const { hint, say, definition } = table;
    const { narrator } = definition;
    return html`<div part="hint" class="notes" role="group" aria-label=${say('hint')} tabindex="0">
      <h3>${say('hint')}</h3>
      ${
        hint
          ? html`<ol>
                ${hint.slice(0, MOST_LISTED).map(
                  (analysis, rank) =>
                    html`<li>
                      ${rank ? nothing : html`<mark>${say('hint.best')}</mark>`}
                      <b>${narrator.nameMove(table, analysis.move)}</b>: ${narrator.explain(table, analysis)}
                    </li>`,
                )}
              </ol>
              <p>${say(hint.every(({ exact }) => exact) ? 'hint.exact' : 'hint.estimate')}</p>`
          : html`<p>${say('hint.thinking')}</p>`
      }
    </div>`;
  }
}
