import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isSettled, type View } from '../../engine/view.js';
import type { Deadline } from '../../host/protocol/game.js';
import { afterPaint } from '../access/after-paint.js';
import { isYourMove } from '../access/status.js';
import type { Board } from '../board.js';
import { dealWord, mayHaveSum } from '../definition.js';
import { setStyle, vars } from '../motion/vars.js';
import { briefly } from '../seats/names.js';
import { listScores } from '../seats/players.js';
import { renderSeats } from '../seats/seats.js';
import type { PlayActions } from '../state/actions.js';
import type { TableState } from '../state/table-state.js';
import { renderBar } from './bar.js';
import { button } from './controls.js';
import { placeAt, px } from './rect.js';
import { renderTitle, renderToolbar } from './toolbar.js';

export interface PlayArea<V extends View> {
  board: Board<V>;
  actions: PlayActions<V>;
  isHintAsked: boolean;
  isLogOpen: boolean;
  /** The round's sum is due, and the player has not put it aside. */
  hasSum: boolean;
  /** That sum, once it has loaded. */
  sum?: TemplateResult;
  /** The panels have come, or are on their way. The buttons count on them, so that none moves when they arrive. */
  expectsPanels: boolean;
  tool?: unknown;
  status?: string;
  /** What the review puts in place of the usual. */
  review?: { status: string; controls: unknown; notes: unknown };
}

function renderControls<V extends View>(
  state: TableState<V>,
  { board, actions, expectsPanels, hasSum }: PlayArea<V>,
): unknown {
  const { say, view, moves, definition } = state;
  if (!isSettled(view)) return state.awaitingHandover ? nothing : board.controls!(state);
  const offersSum = expectsPanels && mayHaveSum(definition.info, view);
  const lookBack = offersSum
    ? button(say(hasSum ? 'sum.aside' : 'sum.show'), actions.toggleSum, { name: 'aside', means: 'sum' })
    : nothing;
  if (state.isStudy) return lookBack;
  if (view.phase === 'scored') {
    const label = say(`${dealWord(definition)}.next`);
    return [lookBack, moves.map((move) => button(label, () => actions.play(move), { primary: true }))];
  }
  const result = button(say('result'), () => actions.open('result'), {
    name: 'result',
    primary: offersSum,
  });
  return offersSum
    ? [lookBack, result]
    : [result, button(say('rematch'), () => actions.rematch(), { primary: true })];
}

function renderCountdown(deadline: Deadline | undefined): unknown {
  return deadline
    ? keyed(deadline.at, html`<i class="countdown" ${vars({ ms: deadline.ms })}></i>`)
    : nothing;
}

/** The way to a hand lies where the hand will be, well away from the buttons that make moves. */
function renderHandover<V extends View>(state: TableState<V>, actions: PlayActions<V>): TemplateResult {
  return html`<div class="curtain" part="hand">
    <b>${state.say('pass.to', briefly(state.players)[state.near])}</b>
    ${button(state.say('pass.ready'), actions.reveal, { primary: true })}
  </div>`;
}

/** The seats, the pieces, the near edge, and the little chrome that there is. */
export function renderPlayArea<V extends View>(state: TableState<V>, area: PlayArea<V>): TemplateResult {
  const { view, definition, plan, awaitingHandover } = state;
  const { board, actions, isHintAsked, isLogOpen, review, sum } = area;
  const notes = review?.notes ?? (isHintAsked ? html`<pipworks-hint data-part></pipworks-hint>` : undefined);
  const hasRack = !plan.hasButtonsOnRack;
  const facts = review ? undefined : isSettled(view) ? board.interval?.(state) : board.facts?.(state);
  const controls = html`<div class="controls">
    ${review?.controls ?? renderControls(state, area)} ${renderCountdown(state.deadline)}
  </div>`;
  const summary = (): string => `${definition.narrator.summary(state)} ${listScores(state)}`;
  return html`
    ${renderTitle(state)}
    <div class="tools">${renderToolbar(state, actions, isHintAsked, area.tool)}</div>
    <p class="unseen" ${afterPaint(summary, state.tempo > 0)}></p>
    <div class="wood ${isYourMove(state) ? 'yours' : ''}" ${setStyle({ height: px(plan.wood) })}></div>
    ${sum} ${renderSeats(state, board)}
    <div
      class="field ${sum ? 'under' : ''}"
      data-spot="field"
      ?inert=${!!sum}
      ${placeAt(plan.field)}
      ${setStyle({ scale: sum ? 1 - (plan.underSeats - plan.field.y) / plan.field.height : 'none' })}
    >
      ${board.centre(state)}
    </div>
    <div
      class="rack ${plan.strip.rows ? 'holds' : ''} ${sum && plan.strip.isInBar ? 'gives-way' : ''}"
      ${placeAt(plan.rack)}
    >
      ${awaitingHandover ? renderHandover(state, actions) : board.rack?.(state)}
      ${hasRack ? nothing : controls}
    </div>
    ${
      hasRack
        ? html`<div
            class="strip ${plan.strip.rows > 1 ? 'deep' : ''} ${plan.strip.isInBar ? 'in-bar' : ''}"
            ${placeAt(plan.strip)}
            ${vars({ flank: px(plan.side) })}
          >
            ${facts ? html`<div class="facts">${facts}</div>` : nothing} ${controls}
          </div>`
        : nothing
    }
    ${notes ? html`<div class="side" ${placeAt(plan.notes)}>${notes}</div>` : nothing}
    ${renderBar(state, review?.status ?? area.status ?? board.status?.(state), isLogOpen, actions.toggleLog)}
    ${isLogOpen ? html`<pipworks-log data-part></pipworks-log>` : board.drawer?.(state)}
  `;
}
