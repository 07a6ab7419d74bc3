import { html, nothing, type TemplateResult } from 'lit';
import type { TableState } from '../context.js';
import { button } from '../controls.js';
import { TablePart } from './part.js';
import { renderScores } from './scores.js';

/** The scores by round, and what to do next. */
export class GameResult extends TablePart {
  static override properties = { seed: { attribute: false } };

  declare seed: string;

  protected draw(table: TableState): TemplateResult {
    const { say, definition } = table;
    const verdict = definition.narrator.verdict?.(table);
    return html`
      ${verdict ? html`<p>${verdict}</p>` : nothing} ${renderScores(table)}
      <div class="actions">
        ${button(say('rematch'), () => this.request('rematch'), { primary: true })}
        ${button(say('replay'), () => this.request('replay'))}
        ${button(say('review'), () => this.request('review'))}
      </div>
      <p class="seed">${say('result.seed')}: <code>${this.seed}</code></p>
    `;
  }
}
