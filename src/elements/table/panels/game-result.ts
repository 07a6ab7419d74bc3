import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../frame/controls.js';
import { renderHead } from '../seats/head.js';
import { sideAt } from '../seats/sides.js';
import type { Actions } from '../state/actions.js';
import { TablePart } from '../state/table-part.js';
import type { TableState } from '../state/table-state.js';
import { renderConfetti } from './confetti.js';
import { renderRanking } from './ranking.js';

function renderWinners(state: TableState): TemplateResult {
  const { view, players } = state;
  const isCheered = players.length > 1 || !view.scores[0];
  return html`<div class="winners" aria-hidden="true">
    ${state.hasFaces && players.length > 1 ? view.winners.map((seat) => renderHead(state, seat, 'glad')) : nothing}
    ${renderConfetti(state, isCheered ? view.winners : [])}
  </div>`;
}

/** Who won and why, the scores by round, and what to do next. */
export class GameResult extends TablePart {
  protected draw(state: TableState, actions: Actions): unknown {
    const { say, guide, seed, view } = state;
    // It hears of a new game just before the table takes it away.
    if (view.phase !== 'over') return nothing;
    const cheer = guide?.cheer?.(state);
    return html`
      <div class="standings" role="group" aria-label=${say('result')} tabindex="0">
        ${renderWinners(state)}
        ${cheer ? html`<b class="cheer" data-side=${sideAt(state, view.winners[0])}>${cheer}</b>` : nothing}
        <p class="verdict">${guide?.verdict(state)}</p>
        ${renderRanking(state)}
        ${seed === undefined ? nothing : html`<p class="seed">${say('result.seed')}: <code>${seed}</code></p>`}
      </div>
      <div class="actions">
        ${button(say('rematch'), () => actions.rematch(), { primary: true })}
        ${seed === undefined ? nothing : button(say('replay'), actions.replay)}
        ${button(say('review'), actions.startReview)}
      </div>
    `;
  }
}
