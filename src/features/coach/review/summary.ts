import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import type { View } from '../../../engine/view.js';
import type { TableState } from '../../../table/model/table-state.js';
import { sideAt } from '../../../table/model/sides.js';
import { button } from '../../../table/view/parts/controls.js';
import { placeAt } from '../../../table/view/parts/vars.js';
import { renderHead } from '../../../table/view/seats/head.js';
import { nameLoss, withTilesWhole } from '../wording.js';
import { describeChoice, renderGrade } from './describe.js';
import { accuracyAt, shareOf, type Credit } from './findings.js';
import { captionOf, renderGraph, type Graph } from './graph.js';
import type { Graded, Judging } from './judging.js';

export interface Summary<V extends View> {
  graph: Graph<V>;
  judging: Judging<V>;
  credit?: Credit;
  reasonFor(choice: Graded<V>): string | undefined;
  chooseSeat(seat: number): void;
  toggleJudging(): void;
  /** The buttons at its foot, and what one of them has copied. */
  buttons: unknown;
  clipping: unknown;
}

/** In ems. */
const WIDEST = 54;

function renderAccuracy<V extends View>(
  state: TableState<V>,
  summary: Summary<V>,
  seat: number,
): TemplateResult {
  const { say, players } = state;
  const accuracy = accuracyAt(summary.judging.choices, seat);
  return html`<button
    type="button"
    class="accuracy"
    data-side=${sideAt(state, seat)}
    aria-pressed=${seat === summary.graph.seat}
    @click=${() => summary.chooseSeat(seat)}
  >
    ${renderHead(state, seat)}
    <span
      ><bdi>${players[seat].name}</bdi>
      <b>${accuracy === null ? '–' : say.decimal(Math.floor(accuracy), 0)}</b></span
    >
  </button>`;
}

export function wordCredit<V extends View>(state: TableState<V>, { unit, play, luck }: Credit): string {
  const { say } = state;
  const figure = (value: number): string => (value < 0 ? '−' : '+') + nameLoss(state, unit, Math.abs(value));
  const [played, lucky] = [play, luck].map((value) => (value > 0 ? 'up' : value < 0 ? 'down' : 'level'));
  return [
    say(`coach:play.${played}`, { by: figure(play) }),
    say(`coach:luck.${lucky === 'down' ? 'down' : 'up'}`, { by: figure(luck) }),
  ].join(' ');
}

function renderProgress<V extends View>({ say }: TableState<V>, summary: Summary<V>): TemplateResult {
  const { reached, isRunning } = summary.judging;
  const { total } = summary.graph;
  const text = isRunning
    ? say('review.judging', { n: Math.min(reached + 1, total), total })
    : say('coach:stopped', { n: reached, total });
  return html`<div class="judging">
    <label>${text} <progress max=${total} value=${reached}></progress></label>
    ${button(say(isRunning ? 'coach:stop' : 'coach:goOn'), summary.toggleJudging, { name: 'judging', focus: null })}
  </div>`;
}

function renderCostly<V extends View>(state: TableState<V>, summary: Summary<V>): TemplateResult {
  const { say } = state;
  const { graph, judging } = summary;
  const own = graph.costly.filter(({ seat }) => seat === graph.seat).sort((a, b) => shareOf(b) - shareOf(a));
  const hadChoice = judging.choices.some(({ seat }) => seat === graph.seat);
  const none = hadChoice ? 'review.flawless' : judging.hasSkipped ? 'coach:unseen' : 'coach:noChoice';
  const renderOne = (choice: Graded<V>): TemplateResult =>
    html`<li>
      <button type="button" class="costly" @click=${() => graph.pick(choice)}>
        ${renderGrade(state, choice.grade)} ${describeChoice(state, choice)}
        <em>${withTilesWhole(summary.reasonFor(choice))}</em>
      </button>
    </li>`;
  return html`<h3>${say('review.costly')}</h3>
    <ol>
      ${own.map(renderOne)}
    </ol>
    ${judging.isDone && !own.length ? html`<p>${say(none)}</p>` : nothing}`;
}

/** What a review opens with: how well each seat played, how the game went, and the moves that cost most. It lies over the cloth. */
export function renderSummary<V extends View>(state: TableState<V>, summary: Summary<V>): TemplateResult {
  const { say, plan, players } = state;
  const { graph, judging, credit } = summary;
  const width = Math.min(plan.width - 12, WIDEST * plan.em);
  const box = {
    x: (plan.width - width) / 2,
    y: plan.bar,
    width,
    height: plan.notes.y + plan.notes.height - plan.bar,
  };
  return html`<div
    class="summary paper"
    part="panel"
    role="group"
    aria-label=${say('review')}
    tabindex="0"
    ${placeAt(box)}
  >
    <div class="pages">
      <div class="overview">
        <h3 id="accuracy">${say('coach:accuracy')}</h3>
        <div class="accuracies" role="group" aria-labelledby="accuracy">
          ${range(players.length).map((seat) => renderAccuracy(state, summary, seat))}
        </div>
        ${renderGraph(state, graph)}
        ${
          judging.isDone
            ? html`<p>
                ${captionOf(state, graph)}. ${credit ? html`<b>${wordCredit(state, credit)}</b>` : nothing}
              </p>`
            : renderProgress(state, summary)
        }
      </div>
      <div class="lapses">${renderCostly(state, summary)}</div>
    </div>
    ${summary.clipping}
    <div class="ways">${summary.buttons}</div>
  </div>`;
}
