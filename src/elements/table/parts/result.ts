import { html, nothing, type TemplateResult } from 'lit';
import type { TableState } from '../context.js';
import { button } from '../controls.js';
import { TablePart } from './part.js';

/** The scores by round, and what to do next. */
export class GameResult extends TablePart {
  static override properties = { seed: { attribute: false } };

  declare seed: string;

  protected draw(table: TableState): TemplateResult {
    const { view, players, say, definition } = table;
    const verdict = definition.narrator.verdict?.(table);
    const cells = (scores: number[]): TemplateResult[] =>
      scores.map((score, seat) => html`<td class=${view.winners.includes(seat) ? 'won' : ''}>${score}</td>`);
    return html`
      ${verdict ? html`<p>${verdict}</p>` : nothing}
      <div class="rounds" role="group" aria-label=${say('scores')} tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">${say(definition.needsHand ? 'hand.column' : 'result.round')}</th>
              ${players.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
            </tr>
          </thead>
          <tbody>
            ${view.roundScores.map(
              (scores, index) =>
                html`<tr>
                  <th scope="row">${index + 1}</th>
                  ${cells(scores)}
                </tr>`,
            )}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">${say('result.total')}</th>
              ${cells(view.scores)}
            </tr>
          </tfoot>
        </table>
      </div>
      <div class="actions">
        ${button(say('rematch'), () => this.request('rematch'), { primary: true })}
        ${button(say('replay'), () => this.request('replay'))}
        ${button(say('review'), () => this.request('review'))}
      </div>
      <p class="seed">${say('result.seed')}: <code>${this.seed}</code></p>
    `;
  }
}
