import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import { button } from '../frame/controls.js';
import { vars } from '../motion/vars.js';
import { renderHead } from '../seats/head.js';
import type { Actions } from '../state/actions.js';
import { TablePart } from '../state/table-part.js';
import type { TableState } from '../state/table-state.js';
import { renderRanking } from './ranking.js';

const CONFETTI = 28;

function renderWinners(state: TableState): TemplateResult {
  const { view, players, ownSeat } = state;
  const isCheered =
    view.winners.some((seat) => (ownSeat === undefined ? !players[seat].bot : seat === ownSeat)) &&
    (players.length > 1 || !view.scores[0]);
  return html`<div class="winners" aria-hidden="true">
    ${state.hasFaces && players.length > 1 ? view.winners.map((seat) => renderHead(state, seat, 'glad')) : nothing}
    <span class="confetti">
      ${range(isCheered ? CONFETTI : 0).map((piece) => html`<i ${vars({ piece, reach: 3 + ((piece * 7) % 6) })}></i>`)}
    </span>
  </div>`;
}

/** Who won and why, the scores by round, and what to do next. */
export class GameResult extends TablePart {
  protected draw(state: TableState, actions: Actions): unknown {
    const { say, guide, seed, view } = state;
    // It hears of a new game just before the table takes it away.
    if (view.phase !== 'over') return nothing;
    return html`
      <div class="standings" role="group" aria-label=${say('result')} tabindex="0">
        ${renderWinners(state)}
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
