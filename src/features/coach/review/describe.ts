import { html, type TemplateResult } from 'lit';
import type { View } from '../../../engine/view.js';
import type { TableState } from '../../../table/model/table-state.js';
import { nameLoss, nameMove, withTilesWhole } from '../wording.js';
import type { Graded } from './judging.js';

/** A graded choice in words. */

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

/** The reason comes first, as it is about the move that was made and not the better one. */
export function renderChoice<V extends View>(
  state: TableState<V>,
  choice: Graded<V>,
  reason?: string,
): TemplateResult {
  const { grade } = choice;
  return html`<b class="reason"
      ><i class="blot" data-grade=${grade}></i>${state.say(`coach:grade.${grade}`)}.
      ${withTilesWhole(reason)}</b
    >
    ${describeChoice(state, choice)}`;
}
