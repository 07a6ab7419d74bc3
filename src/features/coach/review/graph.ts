import { html, nothing, svg, type TemplateResult } from 'lit';
import { best } from '../../../engine/data.js';
import type { View } from '../../../engine/view.js';
import type { TableState } from '../../../table/model/table-state.js';
import { sideAt } from '../../../table/model/sides.js';
import { setStyle } from '../../../table/view/parts/vars.js';
import { valueAt, type Course } from './findings.js';
import type { Graded } from './judging.js';

export interface Graph<V extends View> {
  course: Course;
  /** Whose course it is. */
  seat: number;
  total: number;
  /** The moves to mark. */
  costly: readonly Graded<V>[];
  /** Where the review is. */
  step?: number;
  pick(choice: Graded<V>): void;
}

/** The values at the foot, at the level line and at the top. Up is always good. */
function rangeOf({ of, isUpsideDown, points }: Course): [foot: number, level: number, top: number] {
  if (of === 'chance') return [0, 0.5, 1];
  const level = of === 'lead' ? 0 : points[0].value;
  const reach = points.reduce((most, { value }) => Math.max(most, Math.abs(value - level)), 1);
  const [low, high] = [of === 'lead' ? -reach : Math.max(0, level - reach), level + reach];
  return isUpsideDown ? [high, level, low] : [low, level, high];
}

export function captionOf<V extends View>(
  { say, players }: TableState<V>,
  { course, seat }: Graph<V>,
): string {
  return say(`coach:graph.${course.of}`, players[seat]);
}

/** The game's course, with a sign at each costly move. A tap goes to the nearest; keys have the list for that. */
export function renderGraph<V extends View>(state: TableState<V>, graph: Graph<V>): TemplateResult {
  const { say } = state;
  const { course, seat, total, costly, step, pick } = graph;
  const [foot, level, top] = rangeOf(course);
  const xOf = (at: number): number => (100 * at) / Math.max(1, total);
  const yOf = (value: number): number => (100 * (top - value)) / (top - foot);
  const line = course.points
    .map((point) => `${xOf(point.step).toFixed(1)},${yOf(point.value).toFixed(1)}`)
    .join(' ');
  const area = `0,${yOf(level)} ${line} ${xOf(course.points.at(-1)!.step)},${yOf(level)}`;
  const values = course.points.map(({ value }) => value);
  const word = (value: number): string =>
    course.of === 'chance'
      ? say.percent(value)
      : course.of === 'lead'
        ? say.signed(value, 0)
        : say.decimal(value, 0);
  const extremes = { low: word(best(values, (value) => -value)), high: word(best(values, (value) => value)) };
  const onClick = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const at = (total * (clientX - left)) / width;
    if (costly.length) pick(best(costly, ({ index }) => -Math.abs(index + 1 - at)));
  };
  const renderSign = (choice: Graded<V>): TemplateResult =>
    html`<i
      class="blot ${choice.seat === seat ? '' : 'theirs'}"
      data-grade=${choice.grade}
      data-side=${sideAt(state, choice.seat)}
      ${setStyle({ left: `${xOf(choice.index + 1)}%`, top: `${yOf(valueAt(course, choice.index + 1))}%` })}
    ></i>`;
  return html`<div
    class="graph"
    role="img"
    aria-label="${captionOf(state, graph)}: ${say('coach:graph.range', extremes)}"
    data-side=${sideAt(state, seat)}
    @click=${onClick}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${svg`<polygon points=${area} /><path d="M0 ${yOf(level)}H100" /><polyline points=${line} />`}
      ${step === undefined ? nothing : svg`<path class="now" d="M${xOf(step)} 0V100" />`}
    </svg>
    <small>${word(top)}</small><small>${word(foot)}</small>
    ${costly.map(renderSign)}
  </div>`;
}
