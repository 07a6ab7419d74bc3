import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import { dealWord } from '../../model/definition.js';
import { renderHead } from '../seats/head.js';
import { countSides } from '../../model/sides.js';
import type { TableState } from '../../model/table-state.js';

/** The sides in order of finish, each with its rounds under its name. Nothing here scrolls sideways, so nothing is hidden. */
export function renderRanking(state: TableState): TemplateResult {
  const { view, players, say, definition, guide } = state;
  const { scores, winners, roundScores } = view;
  const count = countSides(definition.info, view);
  const hadTurn = (round: number, side: number): boolean => guide?.hadTurn?.(view, round, side) ?? true;
  const hasPlayed = (side: number): boolean => roundScores.some((_, round) => hadTurn(round, side));
  // The best score may be the highest or the lowest.
  const isLowBest = state.info.isLowBest?.(view.options);
  const rank = (side: number): number =>
    winners.includes(side) ? -Infinity : hasPlayed(side) ? scores[side] * (isLowBest ? 1 : -1) : Infinity;
  const renderSide = (side: number): TemplateResult => {
    const names = say.list(players.filter((_, seat) => seat % count === side).map(({ name }) => name));
    const team =
      count < players.length ? (state.displayOptions.teamNames as string[] | undefined)?.[side] : undefined;
    const rounds = roundScores.map((points, round) =>
      hadTurn(round, side) ? String(points[side]).replace('-', '−') : '–',
    );
    const isCutShort = !hadTurn(rounds.length - 1, side);
    const listed = `${say(`result.${dealWord(definition)}s`)} ${rounds.join(' · ')}`;
    return html`<li data-side=${side}>
      ${renderHead(state, side)}
      <div>
        <bdi>${team ?? names}</bdi> ${team ? html`<small>${names}</small>` : nothing}
        ${rounds.length > 1 ? html`<small>${guide?.rounds?.(state, side) ?? listed}</small>` : nothing}
        ${isCutShort ? html`<small>${say('result.noTurn')}</small>` : nothing}
      </div>
      <b class="final ${winners.includes(side) ? 'won' : ''} ${scores[side] > 999_999 ? 'long' : ''}"
        >${hasPlayed(side) ? scores[side] : '–'}</b
      >
    </li>`;
  };
  return html`<ol class="ranking" aria-label=${say('scores')}>
    ${range(count)
      .sort((a, b) => rank(a) - rank(b) || 0)
      .map(renderSide)}
  </ol>`;
}
