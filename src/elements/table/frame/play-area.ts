import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { View } from '../../../engine/view.js';
import type { Deadline } from '../../../host/protocol.js';
import { define } from '../../define.js';
import { statusOf } from '../access/status.js';
import type { TapGuard } from '../access/tap-guard.js';
import type { Board } from '../board.js';
import { vars } from '../motion/vars.js';
import { MoveLog } from '../panels/move-log.js';
import { listScores } from '../seats/players.js';
import { Scoreboard } from '../seats/scoreboard.js';
import type { Actions } from '../state/actions.js';
import type { TableState } from '../state/table-state.js';
import { button } from './controls.js';
import { renderToolbar } from './toolbar.js';

define('pipworks-scoreboard', Scoreboard);
define('pipworks-log', MoveLog);

export interface PlayArea<V extends View> {
  board: Board<V>;
  actions: Actions<V>;
  taps: TapGuard;
  isHintAsked: boolean;
  /** What the review puts in place of the usual. */
  review?: { status: string; controls: unknown; notes: unknown };
}

function renderControls<V extends View>(state: TableState<V>, { board, actions }: PlayArea<V>): unknown {
  const { say, view, moves, definition } = state;
  if (state.awaitingHandover) return button(say('pass.ready'), actions.reveal, { primary: true });
  switch (view.phase) {
    case 'scored': {
      const label = say(definition.info.hasHiddenHands ? 'hand.next' : 'round.next');
      return moves.map((move) => button(label, () => actions.play(move), { primary: true }));
    }
    case 'over':
      return [
        button(say('rematch'), () => actions.rematch(), { primary: true }),
        button(say('result'), () => actions.open('result'), { name: 'result' }),
      ];
    default:
      return board.controls(state);
  }
}

function renderCountdown(deadline: Deadline | undefined): unknown {
  return deadline
    ? keyed(deadline.at, html`<i class="countdown" ${vars({ ms: deadline.ms })}></i>`)
    : nothing;
}

function renderNotes(isHintAsked: boolean): TemplateResult {
  return isHintAsked
    ? html`<pipworks-hint data-part></pipworks-hint>`
    : html`<pipworks-log data-part></pipworks-log>`;
}

/** The title, the seats, the board and what lies under it. */
export function renderPlayArea<V extends View>(state: TableState<V>, area: PlayArea<V>): TemplateResult {
  const { say, view, moves, definition } = state;
  const { board, actions, taps, isHintAsked, review } = area;
  const { narrator } = definition;
  const status = review?.status ?? board.status?.(state) ?? statusOf(state);
  return html`
    <div class="head">
      <div class="title">
        <b>${say(narrator.title(view.options))}</b>
        <span>${narrator.progress(state)}</span>
      </div>
      <div class="tools">${renderToolbar(state, actions, isHintAsked)}</div>
    </div>
    <pipworks-scoreboard data-part .board=${board}></pipworks-scoreboard>
    <p class="unseen">${narrator.summary(state)} ${listScores(state)}</p>
    <div class="board">${board.centre(state)}</div>
    <p part="status" class="status ${moves.length ? 'yours' : ''}" tabindex="-1" data-rest>${status}</p>
    <div class="controls" @click=${taps}>
      ${review?.controls ?? renderControls(state, area)} ${renderCountdown(state.deadline)}
    </div>
    <div class="side">${review?.notes ?? renderNotes(isHintAsked)}</div>
  `;
}
