import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isSettled, type View } from '../../../engine/view.js';
import type { Board } from '../board.js';
import { countUp } from '../motion/count-up.js';
import { TablePart } from '../state/table-part.js';
import type { TableState } from '../state/table-state.js';

/** A plaque for each seat: who it is, their score, and whether they are on turn. */
export class Scoreboard extends TablePart {
  static override properties = { board: { attribute: false } };

  declare board: Pick<Board<View>, 'seat' | 'talk'>;

  protected draw(state: TableState): TemplateResult {
    const { view, players, say, definition, tempo } = state;
    const teams = definition.info.hasTeams?.(view.options);
    const [speaker, words] = this.board.talk?.(state) ?? [];
    return html`<ol part="scoreboard" class="seats" data-count=${players.length} aria-label=${say('scores')}>
      ${players.map(({ name, bot }, seat) => {
        const active = view.turn === seat && !isSettled(view);
        const lit = active || view.winners.includes(seat);
        return html`<li
          part="seat ${active ? 'active' : ''}"
          class="seat ${lit ? 'lit' : ''}"
          data-seat=${seat}
          data-team=${teams ? seat % 2 : nothing}
          aria-current=${active ? 'true' : nothing}
        >
          <span class="who">
            <bdi class="name" title=${name}>${name}</bdi>
            ${bot ? html`<small>${say(`level.${bot}`)}</small>` : nothing}
          </span>
          <b
            class="score"
            data-digits=${String(view.scores[seat]).length}
            ${countUp(view.scores[seat], tempo)}
          ></b>
          <span class="detail">${this.board.seat(state, seat)}</span>
          ${speaker === seat ? keyed(words, html`<span class="bubble" aria-hidden="true">${words}</span>`) : nothing}
        </li>`;
      })}
    </ol>`;
  }
}
