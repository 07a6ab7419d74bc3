import { html, nothing, type TemplateResult } from 'lit';
import { share } from '../../../page/sharing.js';
import { button } from '../parts/controls.js';
import { renderHead } from '../seats/head.js';
import { sideAt } from '../../model/sides.js';
import type { Actions } from '../../model/actions.js';
import { TablePart } from '../parts/table-part.js';
import type { TableState } from '../../model/table-state.js';
import { Clipping } from '../parts/clipping.js';
import { renderConfetti } from './confetti.js';
import { isCounted, renderRecord } from './daily.js';
import { renderRanking } from './ranking.js';
import { challengeText, dailyText, leadOf, ownSide } from './share-text.js';

function renderWinners(state: TableState): TemplateResult {
  const { view, players } = state;
  const isCheered = players.length > 1 || !view.scores[0];
  return html`<div class="winners" aria-hidden="true">
    ${state.hasFaces && players.length > 1 ? view.winners.map((seat) => renderHead(state, seat, 'glad')) : nothing}
    ${renderConfetti(state, isCheered ? view.winners : [])}
  </div>`;
}

function renderChallenge(state: TableState): unknown {
  const { say, view, toBeat } = state;
  if (toBeat === undefined) return nothing;
  const score = view.scores[ownSide(state)];
  const keys = ['challenge.lost', 'challenge.tied', 'challenge.won'] as const;
  return html`<p class="verdict dare">
    ${say(keys[Math.sign(leadOf(state, score, toBeat)) + 1], { score, n: toBeat })}
  </p>`;
}

/** Who won and why, the scores by round, and what to do next. */
export class GameResult extends TablePart {
  readonly #clipping = new Clipping(this);

  protected draw(state: TableState, actions: Actions): unknown {
    const { say, guide, seed, view, daily } = state;
    // It hears of a new game just before the table takes it away.
    if (view.phase !== 'over') return nothing;
    const { host: table } = this.getRootNode() as ShadowRoot;
    const isPlayer = state.ownSeat !== null && state.players.some(({ bot }) => !bot);
    const cheer = guide?.cheer?.(state);
    return html`
      <div class="standings" role="group" aria-label=${say('result')} tabindex="0">
        ${renderWinners(state)}
        ${cheer ? html`<b class="cheer" data-side=${sideAt(state, view.winners[0])}>${cheer}</b>` : nothing}
        <p class="verdict">${guide?.verdict(state)}</p>
        ${renderChallenge(state)} ${renderRanking(state)}
        <slot name="result"></slot>
        ${daily?.isKept ? renderRecord(state, daily) : nothing} ${this.#clipping.render(say)}
        ${seed === undefined ? nothing : html`<p class="seed">${say('result.seed')}: <code>${seed}</code></p>`}
      </div>
      <div class="actions">
        ${daily ? button(say(isCounted(state, daily) ? 'share' : 'share.first'), () => this.#share(dailyText(state, daily)), { name: 'share', primary: true }) : nothing}
        ${button(say('rematch'), () => actions.rematch(), { primary: !daily })}
        ${seed === undefined ? nothing : button(say('replay'), actions.replay)}
        ${button(say('review'), actions.startReview, { name: 'review' })}
        ${
          isPlayer
            ? button(
                say(seed === undefined ? 'share' : 'share.dare'),
                () => this.#share(challengeText(state, table)),
                { name: 'challenge' },
              )
            : nothing
        }
      </div>
    `;
  }

  /** A phone has its own way to pass a message on. Elsewhere it is copied. */
  async #share(text: string): Promise<void> {
    const hasShared = matchMedia('(pointer: coarse)').matches && (await share({ text }));
    if (!hasShared) await this.#clipping.copy(text, this);
  }
}
