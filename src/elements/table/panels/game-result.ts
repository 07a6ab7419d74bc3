import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../frame/controls.js';
import type { Actions } from '../state/actions.js';
import { TablePart } from '../state/table-part.js';
import type { TableState } from '../state/table-state.js';
import { renderScores } from './scores.js';

/** The scores by round, and what to do next. */
export class GameResult extends TablePart {
  protected draw(state: TableState, actions: Actions): TemplateResult {
    const { say, guide, seed } = state;
    const verdict = guide?.verdict?.(state);
    return html`
      ${verdict ? html`<p>${verdict}</p>` : nothing} ${renderScores(state)}
      <div class="actions">
        ${button(say('rematch'), () => actions.rematch(), { primary: true })}
        ${button(say('replay'), actions.replay)} ${button(say('review'), actions.startReview)}
      </div>
      <p class="seed">${say('result.seed')}: <code>${seed}</code></p>
    `;
  }
}
