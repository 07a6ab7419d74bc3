import { html, nothing, type TemplateResult } from 'lit';
import type { MoveOf, View } from '../../../engine/view.js';
import type { Mistake } from '../../../host/protocol/game.js';
import type { TableState } from '../../model/table-state.js';

function nameLoss<V extends View>({ say, guide }: TableState<V>, { analysis, loss }: Mistake<V>): string {
  if (analysis[0].unit === 'win-chance') return say('review.chance', { chance: say.percent(loss) });
  const digits = Number.isInteger(Math.round(loss * 100) / 100) ? 0 : 2;
  return guide?.nameLoss?.(say, loss) ?? say('points', { n: say.decimal(loss, digits) });
}

export function describeMistake<V extends View>(state: TableState<V>, mistake: Mistake<V>): string {
  const { index, view, move, analysis } = mistake;
  const name = (choice: MoveOf<V>): string => state.definition.narrator.nameMove({ ...state, view }, choice);
  const whose =
    state.ownSeat === undefined && state.players.filter(({ bot }) => !bot).length > 1
      ? `${state.players[view.turn!].name} · `
      : '';
  return (
    whose +
    state.say('review.mistake', {
      n: index + 1,
      move: name(move),
      better: name(analysis[0].move),
      loss: nameLoss(state, mistake),
    })
  );
}

/** The costliest moves. `progress` is given while more are being judged. */
export function renderMistakes<V extends View>(
  state: TableState<V>,
  here: Mistake<V> | undefined,
  mistakes: readonly Mistake<V>[],
  progress: { n: number; total: number } | undefined,
  pick: (mistake: Mistake<V>) => void,
  after: unknown,
): TemplateResult {
  const { say, seed } = state;
  const renderOne = (mistake: Mistake<V>): TemplateResult =>
    html`<li>
      <button type="button" class="costly" aria-current=${mistake === here} @click=${() => pick(mistake)}>
        ${describeMistake(state, mistake)}
      </button>
    </li>`;
  return html`<div class="notes paper" role="group" aria-label=${say('review.costly')} tabindex="0">
    <h3>${say('review.costly')}</h3>
    <ol>
      ${mistakes.map(renderOne)}
    </ol>
    ${progress ? html`<p>${say('review.judging', progress)}</p>` : nothing}
    ${progress || mistakes.length ? nothing : html`<p>${say('review.flawless')}</p>`} ${after}
    ${seed === undefined ? nothing : html`<p>${say('result.seed')}: <code>${seed}</code></p>`}
  </div>`;
}
