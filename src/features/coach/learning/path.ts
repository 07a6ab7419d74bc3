import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from '../../../engine/review/coach.js';
import type { TableState } from '../../../table/model/table-state.js';
import { moveWithArrows } from '../../../table/view/access/focus.js';
import { button } from '../../../table/view/parts/controls.js';
import { renderSheet } from '../../../table/view/parts/render-sheet.js';

interface Path {
  lessons: readonly Lesson[];
  finished: readonly string[];
  /** How many mistakes have come back today, and how many will on a later day. */
  due: number;
  waiting: number;
  openLesson(id: string): void;
  practise(): void;
  study?(): void;
  close(): void;
}

/** The lessons lie in a line, each tile matching the last. A game without tiles has a die for each. */
function renderPiece({ info }: TableState, place: number): TemplateResult {
  if (!info.hasHiddenHands) return html`<pipworks-die value=${(place % 6) + 1}></pipworks-die>`;
  return html`<pipworks-tile upright tile="${place % 7}-${(place + 1) % 7}"></pipworks-tile>`;
}

/** All that there is to learn from: the lessons in order, the mistakes that have come back, and a study. */
export function renderPath(state: TableState, path: Path): TemplateResult {
  const { say } = state;
  const { lessons, finished, due, waiting, study } = path;
  const next = lessons.find(({ id }) => !finished.includes(id));
  const renderStep = (lesson: Lesson, place: number): TemplateResult => {
    const isDone = finished.includes(lesson.id);
    const note = isDone
      ? say('coach:finished')
      : lesson === next
        ? say(place ? 'coach:upNext' : 'coach:startHere')
        : '';
    return html`<li>
      <button
        type="button"
        part="button"
        class="stop ${isDone ? 'done' : lesson === next ? 'next' : ''}"
        data-lesson=${lesson.id}
        @click=${() => path.openLesson(lesson.id)}
      >
        <span aria-hidden="true">${renderPiece(state, place)}</span>
        <b>${say(`lesson:${lesson.id}`)}</b> ${note ? html`<small>${note}</small>` : nothing}
      </button>
    </li>`;
  };
  const body = html`
    <ol class="path" @keydown=${moveWithArrows}>
      ${lessons.map(renderStep)}
    </ol>
    <div class="further">
      ${
        due
          ? button(say('coach:due', { n: due }), path.practise, { name: 'practise', primary: true })
          : html`<p>${waiting ? say('coach:waiting', { n: waiting }) : say('coach:noMistakes')}</p>`
      }
      ${study ? button(say('coach:study'), study, { name: 'study' }) : nothing}
    </div>
  `;
  return renderSheet({ name: 'learn', title: say('learn'), body, onClose: path.close }, say);
}
