import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import { isSettled, type View } from '../../../engine/view.js';
import { headline } from '../../model/status.js';
import { mayHaveSum } from '../../model/definition.js';
import { placeAt, vars } from '../parts/vars.js';
import { briefly } from '../../model/names.js';
import { countSides, nameSides, sideAt, targetOf } from '../../model/sides.js';
import type { TableState } from '../../model/table-state.js';
import { renderConfetti } from './confetti.js';
import type { Sum, Term } from '../../model/guide.js';

/** A title of more letters is set smaller, and so is a sum of more terms, or of more letters under them. */
const MOST = { letters: 22, terms: 4, labels: 20 };
/** In ems: a side's bar, and all else in a usual sum. */
const HEIGHT = { bar: 1.35, rest: 9.5 };

function renderTerms(terms: Term[]): TemplateResult {
  const isLong = terms.length > MOST.terms || terms.map(({ label }) => label).join('').length > MOST.labels;
  return html`<div class="terms ${isLong ? 'many' : ''}">
    ${terms.map(
      ({ sign, figure, label, side }) =>
        html`${sign ? html`<i>${sign}</i>` : nothing}
          <span data-side=${side ?? nothing}
            >${figure} <small><bdi>${label}</bdi></small></span
          > `,
    )}
  </div>`;
}

function renderTitle(state: TableState, { title, cheer }: Sum): TemplateResult {
  if (!cheer)
    return html`<h2 id="sum-title" class=${title.length > MOST.letters ? 'long' : ''}>${title}</h2>`;
  const winners = range(state.players.length).filter((seat) => sideAt(state, seat) === cheer.side);
  return html`<h2 id="sum-title" class="cheered">
    <b class="cheer" data-side=${cheer.side ?? nothing}>${cheer.text}</b> ${title}
    ${renderConfetti(state, winners)}
  </h2>`;
}

/** Each side's total, with what this round has added in a lighter colour. */
function renderBars<V extends View>(state: TableState<V>, hasRoom: boolean): TemplateResult {
  const { view, say, definition } = state;
  const { scores, roundScores } = view;
  const target = targetOf(view);
  const most = Math.max(target ?? 1, ...scores);
  const names = nameSides(state);
  const sides = range(countSides(definition.info, view));
  const leader = Math.max(...scores);
  const leaders = names.filter((_, side) => scores[side] === leader);
  const whose = leaders.length === 1 ? `${leaders[0]}: ` : '';
  const aim =
    target && leader
      ? whose + say('sum.toWin', { n: target - leader, target })
      : definition.narrator.progress(state);
  return html`<div>
    <ol class=${hasRoom ? 'bars' : 'unseen'} aria-label=${say('scores')}>
      ${sides.map((side) => {
        const before = Math.min(scores[side], scores[side] - roundScores.at(-1)![side]);
        return html`<li data-side=${side}>
          <bdi>${names[side]}</bdi> <i ${vars({ before: before / most, after: scores[side] / most })}></i>
          <b>${scores[side]}</b>
        </li>`;
      })}
    </ol>
    ${
      view.phase === 'over'
        ? html`<p class="aim winner"><b>${headline(state, definition)}</b></p>`
        : html`<p class="aim">
            ${aim} ${state.info.isLowBest?.(view.options) ? `· ${say('sum.lowest')}` : nothing}
          </p>`
    }
  </div>`;
}

/** How the round on show ended, and what it scored. `undefined` if there is nothing to say. */
export function renderSum<V extends View>(given: TableState<V>): TemplateResult | undefined {
  const state = { ...given, players: briefly(given.players) };
  const { view, plan, guide, definition } = state;
  const sum = guide?.sum(state);
  if (!sum || !mayHaveSum(definition.info, view)) return undefined;
  const { terms, notes = [], pieces } = sum;
  // With so many seats, the sum needs their room too.
  const isFull = plan.places.some(({ isCompact }) => isCompact);
  const top = isFull ? plan.bar : plan.underSeats;
  const buttons = plan.hasButtonsOnRack
    ? plan.rack.y + plan.rack.height - plan.row - 8
    : plan.strip.y + plan.strip.height - plan.row - 2;
  const bottom = plan.strip.isInBar
    ? plan.strip.y
    : plan.isWide && !plan.hasButtonsOnRack
      ? plan.field.y + plan.field.height
      : buttons;
  // The totals are in the corner and on the plates too, so on a small table their bars give way to the sum.
  const hasRoom =
    isFull ||
    plan.isWide ||
    bottom - top >= (HEIGHT.rest + HEIGHT.bar * countSides(state.info, view)) * plan.em;
  return html`<div
    class="sum-place ${isFull ? 'full' : ''}"
    ${placeAt({ ...plan.field, y: top, height: bottom - top })}
  >
    <div class="sum paper" part="panel" role="group" aria-labelledby="sum-title" tabindex="0">
      <div>
        ${renderTitle(state, sum)} ${terms?.length ? renderTerms(terms) : nothing}
        ${notes.filter(Boolean).map((note) => html`<p>${note}</p>`)} ${isSettled(view) ? pieces : nothing}
      </div>
      ${isSettled(view) ? renderBars(state, hasRoom) : pieces}
    </div>
  </div>`;
}
