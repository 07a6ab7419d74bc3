import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isSettled, type View } from '../../../engine/view.js';
import { isYourMove, statusOf } from '../../model/status.js';
import { dealWord } from '../../model/definition.js';
import { vars, px } from '../parts/vars.js';
import { briefly } from '../../model/names.js';
import { onTurn } from '../../model/players.js';
import type { TableState } from '../../model/table-state.js';
import type { Actions } from '../../model/actions.js';
import { button, icon, ICONS } from '../parts/controls.js';

/** A status of more letters than these is set smaller, on two lines or three. */
const LETTERS = { long: 20, longest: 44 };

function shortStatus<V extends View>(state: TableState<V>): string {
  const { say, view, definition } = state;
  if (state.awaitingHandover) return say('pass.to', onTurn(state));
  if (!isSettled(view)) return statusOf(state);
  return say(view.phase === 'over' ? 'game.over' : `${dealWord(definition)}.over`);
}

function lastMove<V extends View>(state: TableState<V>): string {
  const { narrator } = state.definition;
  for (let index = state.view.history.length - 1; index >= 0; index--) {
    const text = (narrator.brief ?? narrator.describe)(state, index);
    if (text) return text;
  }
  return '';
}

/** Whether the player has yet to make a first move, in a game of their own. */
function isNewcomer<V extends View>({ view, near, company, awaitingHandover }: TableState<V>): boolean {
  return view.round === 1 && !company && !awaitingHandover && view.history.every(({ seat }) => seat !== near);
}

/** A line may break after a dash, but not within a tile such as 5–2. */
function unbroken(text: string): unknown[] {
  return text.split(/(\d+–\d+)/).map((piece, index) => (index % 2 ? html`<bdi>${piece}</bdi>` : piece));
}

/** One line of status, and one of log that opens the rest. The way to a hand takes the status's place, where no move is ever made. */
export function renderBar<V extends View>(
  state: TableState<V>,
  given: string | undefined,
  actions: Pick<Actions, 'reveal' | 'toggleLog' | 'open'>,
  mayOfferLesson: boolean,
): TemplateResult {
  const { say, plan, awaitingHandover } = state;
  const brief = { ...state, players: briefly(state.players) };
  const status = given ?? shortStatus(brief);
  const last = lastMove(brief);
  const length = status.length > LETTERS.longest ? 'longest' : status.length > LETTERS.long ? 'long' : '';
  const look = awaitingHandover ? 'unseen' : isYourMove(state) ? 'status yours' : 'status';
  return html`<div class="bar" ${vars({ flank: px(plan.side) })}>
    <p part="status" class="${look} ${length}" tabindex="-1" data-rest>${status}</p>
    ${awaitingHandover ? button(say('pass.ready'), actions.reveal, { primary: true, name: 'reveal' }) : nothing}
    ${mayOfferLesson && isNewcomer(state) ? html`<button type="button" part="offer" class="offer" @click=${() => actions.open('learn')}>${say('learn')}</button>` : nothing}
    <button
      type="button"
      part="log"
      class="last"
      data-name="log"
      data-means="log"
      aria-expanded=${state.mode.log === 'open'}
      @click=${actions.toggleLog}
    >
      <span class="unseen">${say('log')}</span>
      <span class="whole">${keyed(last, html`<span>${unbroken(last)}</span>`)}</span>${icon(ICONS.up)}
    </button>
  </div>`;
}
