import { html, nothing, type TemplateResult } from 'lit';
import { TablePart } from '../parts/table-part.js';
import type { TableState } from '../../model/table-state.js';

const MOST_LISTED = 20;
/** On a phone, more lines than this push the note under them out of sight. */
const IN_SIGHT = 2;

/** Each choice with its figure, best first. The pieces make room for it while a hint is asked for. */
export class HintList extends TablePart {
  protected draw(state: TableState): TemplateResult {
    const { hint, say, definition, guide } = state;
    const { narrator } = definition;
    // Choices that read the same, such as rolling either of two equal dice, are listed once.
    const named =
      hint?.slice(0, MOST_LISTED).map((each) => [narrator.nameMove(state, each.move), each] as const) ?? [];
    const lines = named.filter(([name], rank) => named.findIndex(([other]) => other === name) === rank);
    const isExact = hint?.every(({ exact }) => exact);
    return html`<div part="hint" class="notes paper" role="group" aria-label=${say('hint')} tabindex="0">
      <h3>${say('hint')}</h3>
      ${
        hint
          ? html`<ol>
                ${lines.map(
                  ([name, analysis], rank) =>
                    html`<li>
                      ${rank ? nothing : html`<mark>${say('hint.best')}</mark>`}
                      <b>${name}</b>: ${guide?.explain(state, analysis)}
                      ${rank || isExact || lines.length <= IN_SIGHT ? nothing : say('hint.estimated')}
                    </li>`,
                )}
              </ol>
              <p>
                ${say(isExact ? 'hint.exact' : 'hint.estimate')}
                ${guide
                  ?.legend?.(state.view.options)
                  .map((key) => say(key))
                  .join(' ')}
              </p>`
          : html`<p>${say('hint.thinking')}</p>`
      }
    </div>`;
  }
}
