import { html, type TemplateResult } from 'lit';
import type { Grade } from '../../../engine/review/grade.js';
import type { View } from '../../../engine/view.js';
import type { TableState } from '../../../table/model/table-state.js';
import { nameLoss, nameMove } from '../wording.js';
import type { Graded } from './judging.js';

/** A graded choice in words. */

export function renderGrade<V extends View>({ say }: TableState<V>, grade: Grade): TemplateResult {
  return html`<b class="grade"><i class="blot" data-grade=${grade}></i>${say(`coach:grade.${grade}`)}</b>`;
}

/** Only a mistake comes with the position that its moves can be named in. */
export function describeChoice<V extends View>(state: TableState<V>, choice: Graded<V>): string {
  const { say, players, ownSeat } = state;
  const { index, seat, move, best, unit, loss, mistake } = choice;
  const whose = players[seat].you || seat === ownSeat ? '' : `${players[seat].name} · `;
  if (!mistake)
    return whose + (loss ? say('coach:cost', { loss: nameLoss(state, unit, loss) }) : say('coach:noCost'));
  const [made, better] = [move, best].map((each) => nameMove(state, mistake.view, each));
  return (
    whose + say('review.mistake', { n: index + 1, move: made, better, loss: nameLoss(state, unit, loss) })
  );
}
