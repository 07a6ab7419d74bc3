import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import type { TableState } from '../../../table/model/table-state.js';
import { sideAt } from '../../../table/model/sides.js';
import { button } from '../../../table/view/parts/controls.js';
import { placeAt, vars } from '../../../table/view/parts/vars.js';
import { fittedName } from '../../../table/view/seats/fitted-name.js';
import { renderHead } from '../../../table/view/seats/head.js';
import { nameLoss } from '../wording.js';
import { renderChoice } from './describe.js';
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

/** In ems: the summary at its widest, a seat's card at its narrowest, and the room that a face takes in that. */
const WIDTH = { summary: 54, card: 4.2, face: 2.8 };

/** `width` is the row's, in pixels. */
function renderAccuracies<V extends View>(
  state: TableState<V>,
  summary: Summary<V>,
  width: number,
): TemplateResult {
  const { say, players, plan } = state;
  const names = players.map(({ name }) => name);
  const columns = Math.min(names.length, Math.floor(width / (WIDTH.card * plan.em)));
  const card = width / columns - plan.em;
  const face = card > (WIDTH.card + WIDTH.face) * plan.em - plan.em ? WIDTH.face * plan.em : 0;
  const renderOne = (name: string, seat: number): TemplateResult => {
    const accuracy = accuracyAt(summary.judging.choices, seat);
    return html`<button
      type="button"
      class="accuracy"
      data-side=${sideAt(state, seat)}
      aria-pressed=${seat === summary.graph.seat}
      @click=${() => summary.chooseSeat(seat)}
    >
      ${face ? renderHead(state, seat) : nothing}
      <span>
        <span class="unseen">${name}</span>${fittedName(names, seat, card - face)}
        <b>${accuracy === null ? '–' : say.decimal(Math.floor(accuracy), 0)}</b>
      </span>
    </button>`;
  };
  return html`<div class="accuracies" role="group" aria-labelledby="accuracy" ${vars({ columns })}>
    ${names.map(renderOne)}
  </div>`;
}

export function wordCredit<V extends View>(
  state: TableState<V>,
  seat: number,
  { unit, ours, theirs, luck }: Credit,
): string {
  const { say, players, info, view } = state;
  const [own, others, by] = [ours, theirs, luck].map((value) => nameLoss(state, unit, Math.abs(value)));
  const lost = say(info.hasTeams?.(view.options) ? 'coach:lost.side' : 'coach:lost', {
    ...players[seat],
    own,
    others,
  });
  return `${lost} ${say(luck < 0 ? 'coach:luck.down' : 'coach:luck.up', { by })}`;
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
        ${renderChoice(state, choice, summary.reasonFor(choice))}
      </button>
    </li>`;
  return html`<h3>${say('review.costly')}</h3>
    <ol>
      ${own.map(renderOne)}
    </ol>
    ${judging.isDone && !own.length ? html`<p>${say(none)}</p>` : nothing}`;
}

/** What a review opens with: how well each seat played, how the game went, and the moves that cost most. It takes the place of the cloth and the seats. */
export function renderSummary<V extends View>(state: TableState<V>, summary: Summary<V>): TemplateResult {
  const { say, plan } = state;
  const { graph, judging, credit } = summary;
  const width = Math.min(plan.width - 12, WIDTH.summary * plan.em);
  const box = {
    x: (plan.width - width) / 2,
    y: plan.bar,
    width,
    height: plan.notes.y + plan.notes.height - plan.bar,
  };
  return html`<div
    class="summary paper full"
    part="panel"
    role="group"
    aria-label=${say('review')}
    tabindex="0"
    ${placeAt(box)}
  >
    <div class="pages">
      <div class="overview">
        <h3 id="accuracy">${say('coach:accuracy')}</h3>
        ${renderAccuracies(state, summary, (plan.isWide ? 0.55 * width : width) - 1.6 * plan.em)}
        <p class="caption">
          ${captionOf(state, graph)}
          ${graph.costly.some(({ seat }) => seat !== graph.seat) ? html`<span><i class="blot theirs" data-grade="mistake"></i> ${say('coach:graph.theirs')}</span>` : nothing}
        </p>
        ${renderGraph(state, graph)}
        ${credit ? html`<p class="credit">${wordCredit(state, graph.seat, credit)}</p>` : nothing}
        ${judging.isDone ? nothing : renderProgress(state, summary)}
      </div>
      <div class="lapses">${renderCostly(state, summary)}</div>
    </div>
    ${summary.clipping}
    <div class="ways">${summary.buttons}</div>
  </div>`;
}
