import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isSettled, type View } from '../../../engine/view.js';
import type { Deadline } from '../../../host/protocol/game.js';
import { region, whenChanged } from '../parts/regions.js';
import type { Slots } from './slots.js';
import { isYourMove } from '../../model/status.js';
import type { Board } from '../board.js';
import { dealWord, mayHaveSum } from '../../model/definition.js';
import { setStyle, vars, placeAt, px } from '../parts/vars.js';
import { briefly } from '../../model/names.js';
import { listScores } from '../../model/players.js';
import { renderSeats } from '../seats/seats.js';
import type { PlayActions } from '../../model/actions.js';
import type { TableState } from '../../model/table-state.js';
import { renderBar } from './bar.js';
import { button } from '../parts/controls.js';
import { renderTitle, renderToolbar } from './toolbar.js';

interface PlayArea<V extends View> extends Slots {
  board: Board<V>;
  actions: PlayActions<V>;
  /** The panels have come, or are on their way. The buttons count on them, so that none moves when they arrive. */
  expectsPanels: boolean;
}

function renderControls<V extends View>(
  state: TableState<V>,
  { board, actions, expectsPanels }: PlayArea<V>,
): unknown {
  const { say, view, moves, definition, hasSum } = state;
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

function renderCurtain<V extends View>({ say, players, near }: TableState<V>): TemplateResult {
  return html`<div class="curtain" part="hand"><b>${say('pass.to', briefly(players)[near])}</b></div>`;
}

/** A board's drawer leaves the hand in sight, while there is one to play. */
function renderOverCloth({ plan, view }: TableState, drawer: unknown): unknown {
  const foot = isSettled(view) ? plan.bar : plan.height - plan.rack.y;
  return drawer ? html`<div ${vars({ foot: px(foot) })}>${drawer}</div>` : nothing;
}

/** The seats, the pieces, the near edge, and the little chrome that there is. */
export function renderPlayArea<V extends View>(state: TableState<V>, area: PlayArea<V>): TemplateResult {
  const { view, definition, plan, can, isFullScreen, mode } = state;
  const { board, actions, sum, notes, tool } = area;
  const hasRack = !plan.hasButtonsOnRack;
  const facts = area.controls ? undefined : isSettled(view) ? board.interval?.(state) : board.facts?.(state);
  const controls = html`<div class="controls">
    ${area.controls ?? renderControls(state, area)} ${renderCountdown(state.deadline)}
  </div>`;
  const drawRack = (now: TableState<V>): unknown =>
    now.awaitingHandover ? renderCurtain(now) : board.rack?.(now);
  const drawBar = (now: TableState<V>): unknown =>
    renderBar(
      now,
      area.status ?? board.status?.(now),
      actions,
      !area.expectsPanels && !!definition.loadCoach,
    );
  return html`
    ${renderTitle(state)}
    <div class="tools">
      ${whenChanged(state, [can, isFullScreen, mode.hint, tool], () => renderToolbar(state, actions, tool))}
    </div>
    <p class="unseen">${`${definition.narrator.summary(state)} ${listScores(state)}`}</p>
    <div class="wood ${isYourMove(state) ? 'yours' : ''}" ${setStyle({ height: px(plan.wood) })}></div>
    ${sum} ${renderSeats(state, board)}
    <div
      class="field ${sum ? 'under' : ''}"
      data-spot="field"
      ?inert=${!!sum}
      ${placeAt(plan.field)}
      ${setStyle({ scale: sum ? 1 - (plan.underSeats - plan.field.y) / plan.field.height : 'none' })}
    >
      ${region('centre', state, (now) => board.centre(now))}
    </div>
    <div
      class="rack ${plan.strip.rows ? 'holds' : ''} ${sum && plan.strip.isInBar ? 'gives-way' : ''}"
      ${placeAt(plan.rack)}
    >
      ${region('rack', state, drawRack)} ${hasRack ? nothing : controls}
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
    <div>${region('bar', state, drawBar)}</div>
    ${area.drawer ?? renderOverCloth(state, board.drawer?.(state))}
  `;
}
