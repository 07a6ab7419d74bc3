import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isSettled, type View } from '../../engine/view.js';
import type { TableState } from './context.js';
import { button, ICONS, tool } from './controls.js';
import { LAPSE_MS } from './errands.js';
import { directionOf } from './language.js';
import { probes } from './motion.js';
import { sheetOf } from './panels.js';
import './parts/index.js';
import type { Request } from './parts/part.js';
import { listScores } from './players.js';
import { renderSheet } from './sheet.js';
import { statusOf } from './status.js';
import type { Table } from './table.js';
import { vars } from './vars.js';

/** What a game's own element draws. */
interface Slots<V extends View> {
  board(state: TableState<V>): unknown;
  controls(state: TableState<V>): unknown;
  status(): string | undefined;
}

function tools<V extends View>(table: Table<V>, { moves, view }: TableState<V>): unknown[] {
  const { say, looks, session, coach } = table;
  const { muted = false } = session.keeper.preferences;
  const hintable = moves.length > 0 && !isSettled(view) && view.seat === view.turn;
  return [
    table.offersUndo &&
      tool(ICONS.undo, say('undo'), () => table.undo(), {
        disabled: session.lastDecision < 0 || !!table.review,
      }),
    looks.hints &&
      tool(ICONS.hint, say('hint'), () => table.toggleHint(), { disabled: !hintable, pressed: coach.asked }),
    looks.sound &&
      tool(muted ? ICONS.muted : ICONS.sound, say('mute'), () => table.prefer({ muted: !muted }), {
        pressed: muted,
      }),
    tool(ICONS.help, say('help'), () => table.open('help'), { name: 'help' }),
    !looks.noSettings &&
      tool(ICONS.settings, say('settings'), () => table.open('settings'), { name: 'settings' }),
  ].map((each) => each || nothing);
}

function controls<V extends View>(table: Table<V>, state: TableState<V>, slots: Slots<V>): unknown {
  const { say, session, review } = table;
  if (review) return review.renderControls();
  if (state.curtain) return button(say('pass.ready'), () => table.reveal(), { primary: true });
  switch (state.view.phase) {
    case 'scored':
      return state.moves.map((move) =>
        button(say(state.definition.needsHand ? 'hand.next' : 'round.next'), () => table.play(move), {
          primary: true,
        }),
      );
    case 'over':
      return [
        button(say('rematch'), () => session.rematch(), { primary: true }),
        button(say('result'), () => table.open('result'), { name: 'result' }),
      ];
    default:
      return slots.controls(state);
  }
}

function notes<V extends View>({ review, coach }: Table<V>): unknown {
  if (review) return review.renderNotes();
  return coach.asked
    ? html`<pipworks-hint data-part></pipworks-hint>`
    : html`<pipworks-log data-part></pipworks-log>`;
}

function game<V extends View>(table: Table<V>, state: TableState<V>, slots: Slots<V>): TemplateResult {
  const { say, definition, review } = table;
  const { narrator } = definition;
  const status = review?.status(state) ?? slots.status() ?? statusOf(state);
  return html`
    <div class="head">
      <div class="title">
        <b>${say(narrator.title(state.view.options))}</b>
        <span>${narrator.progress(state)}</span>
      </div>
      <div class="tools">${tools(table, state)}</div>
    </div>
    <pipworks-scoreboard data-part></pipworks-scoreboard>
    <p class="unseen">${narrator.summary(state)} ${listScores(state)}</p>
    <div class="board">${slots.board(state)}</div>
    <p part="status" class="status ${state.moves.length ? 'yours' : ''}" tabindex="-1" data-rest>${status}</p>
    <div class="controls" @click=${table.taps}>
      ${controls(table, state, slots)}
      ${table.lapse ? keyed(state.view.history.length, html`<i class="fuse" ${vars({ ms: LAPSE_MS })}></i>`) : nothing}
    </div>
    <div class="side">${notes(table)}</div>
  `;
}

/** The frame that every game is played in. */
export function renderTable<V extends View>(table: Table<V>, slots: Slots<V>): TemplateResult {
  const { say, state, looks, session, notice } = table;
  const sheet = sheetOf(table);
  const onRequest = ({ detail }: CustomEvent<Request>): unknown =>
    detail === 'review' ? table.toggleReview() : session[detail]();
  return html`<div class="outer">
    <div
      class="frame"
      lang=${say.lang}
      dir=${directionOf(say.lang)}
      data-theme=${looks.theme}
      data-speed=${state?.tempo ? table.speed : 'instant'}
      ?data-hints=${looks.hints}
      @table-request=${onRequest}
    >
      <div class="rim" part="rim">
        <div
          class="table"
          part="table"
          role="group"
          aria-label=${state ? say(table.definition.narrator.title(state.view.options)) : nothing}
        >
          ${probes}
          <div class="play" ?data-few-seats=${state && state.players.length < 4} ?inert=${!!sheet}>
            ${state ? game(table, state, slots) : nothing}
          </div>
          ${sheet ? renderSheet(sheet, say) : nothing}
          ${
            notice
              ? html`<div class="notice" part="panel error">
                  <p role="alert">${notice}</p>
                  ${tool(ICONS.close, say('close'), () => table.dismissNotice(), { name: 'close' })}
                </div>`
              : nothing
          }
          ${table.announcer.render()}
        </div>
      </div>
    </div>
  </div>`;
}
