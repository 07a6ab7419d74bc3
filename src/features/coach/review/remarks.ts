import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import type { TableState } from '../../../table/model/table-state.js';
import { button } from '../../../table/view/parts/controls.js';
import { renderChoice } from './describe.js';
import { renderGraph, type Graph } from './graph.js';
import type { Judging } from './judging.js';

interface Remarks<V extends View> {
  /** Its `step` is the number of the move that the review is at. */
  graph: Graph<V> & { step: number };
  judging: Judging<V>;
  reason?: string;
  showSummary(): void;
  /** Given where a lesson teaches what went wrong. */
  showLesson?(): void;
  /** The button that copies the position, and what it has copied. */
  copy: unknown;
  clipping: unknown;
}

/** What stands beside the pieces as a review steps through the game: the grade of the move, and the ways on. */
export function renderRemarks<V extends View>(state: TableState<V>, remarks: Remarks<V>): TemplateResult {
  const { say } = state;
  const { graph, judging, reason, showLesson } = remarks;
  const here = judging.choiceAt(graph.step - 1);
  const next = graph.costly.find(({ seat, index }) => seat === graph.seat && index >= graph.step);
  const isJudged = judging.isDone || graph.step <= judging.reached;
  const ungraded = graph.step ? say(isJudged ? 'coach:ungraded' : 'coach:notYet') : nothing;
  return html`<div class="notes remarks paper" role="group" aria-label=${say('review')} tabindex="0">
    ${renderGraph(state, graph)}
    <div class="told">
      ${here ? html`<p class="graded">${renderChoice(state, here, reason)}</p>` : html`<p>${ungraded}</p>`}
      <p class="links">${remarks.copy}</p>
      ${remarks.clipping}
    </div>
    <div class="ways">
      ${button(say('coach:summary'), remarks.showSummary, { name: 'summary', focus: null })}
      ${next ? button(say('coach:nextMistake'), () => graph.pick(next), { name: 'next-mistake', focus: null }) : nothing}
      ${showLesson ? button(say('coach:lesson'), showLesson, { name: 'lesson', focus: null }) : nothing}
    </div>
  </div>`;
}
