import { html, type TemplateResult } from 'lit';
import { isSettled, type View } from '../../engine/view.js';
import { isYourMove, statusOf } from '../access/status.js';
import { dealWord } from '../definition.js';
import { vars } from '../motion/vars.js';
import { briefly } from '../seats/names.js';
import { onTurn } from '../seats/players.js';
import type { TableState } from '../state/table-state.js';
import { icon, ICONS } from './controls.js';
import { px } from './rect.js';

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

/** One line of status, and one of log that opens the rest. */
export function renderBar<V extends View>(
  state: TableState<V>,
  given: string | undefined,
  isLogOpen: boolean,
  toggleLog: () => void,
): TemplateResult {
  const { say, plan, awaitingHandover } = state;
  const brief = { ...state, players: briefly(state.players) };
  const status = given ?? shortStatus(brief);
  const length = status.length > LETTERS.longest ? 'longest' : status.length > LETTERS.long ? 'long' : '';
  const isYours = awaitingHandover || isYourMove(state);
  return html`<div class="bar" ${vars({ flank: px(plan.side) })}>
    <p part="status" class="status ${isYours ? 'yours' : ''} ${length}" tabindex="-1" data-rest>${status}</p>
    <button
      type="button"
      part="log"
      class="last"
      data-name="log"
      data-means="log"
      aria-expanded=${isLogOpen}
      @click=${toggleLog}
    >
      <span class="unseen">${say('log')}</span>
      <span class="whole"><span>${lastMove(brief)}</span></span
      >${icon(ICONS.up)}
    </button>
  </div>`;
}
