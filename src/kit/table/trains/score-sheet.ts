import { css, html, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import { engineOf } from '../../trains/rules.js';
import type { TrainView } from '../../trains/view.js';
import { renderDrawer } from '../../../table/view/parts/render-drawer.js';
import { shortName } from '../../../table/model/names.js';
import type { TableState } from '../../../table/model/table-state.js';
import { SCORE_SHEET } from './board.js';

/** With more seats than these, the names stand on end. */
const MOST_LEVEL = 4;

/** A row for each round, by its engine, and a column for each seat. The totals stay in sight. */
export function renderScoreSheet(
  { say, view, players }: TableState<TrainView>,
  onClose: () => void,
): TemplateResult {
  const { options, roundScores, scores, round } = view;
  const seats = range(players.length);
  const names = players.map(({ name }) => name);
  const row = (label: unknown, points: readonly number[] | undefined, isNow = false): TemplateResult =>
    html`<tr aria-current=${isNow}>
      <th scope="row">${label}</th>
      ${seats.map((seat) => html`<td class=${points && roundScores.length && points[seat] === Math.min(...points) ? 'least' : ''}>${points?.[seat]}</td>`)}
    </tr>`;
  const body = html`<table class=${seats.length > MOST_LEVEL ? 'many' : ''}>
    <thead>
      <tr>
        <th scope="col"><span>${say('train.engine')}</span></th>
        ${seats.map(
          (seat) =>
            html`<th scope="col" data-side=${seat} aria-label=${names[seat]}>
              <bdi>${shortName(names, seat, (text) => text.length <= 7)}</bdi>
            </th>`,
        )}
      </tr>
    </thead>
    <tbody>
      ${range(options.rounds, 1).map((n) => row(engineOf(options, n).replace('-', '–'), roundScores[n - 1], n === round))}
    </tbody>
    <tfoot>
      ${row(say('train.total'), scores)}
    </tfoot>
  </table>`;
  return renderDrawer(SCORE_SHEET, say('train.sheet'), body, onClose, say);
}

export const scoreSheetStyles = css`
  .drawer.scores {
    width: min(100% - 12px, 30em);
    max-height: calc(100% - var(--bar) - 6px);
    padding: 0 0.6em;
  }
  .scores .sheet-head {
    margin-inline: 0.3em -0.4em;
  }
  .scores table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: center;
    overflow-wrap: normal;
    white-space: nowrap;
  }
  .scores :is(th, td) {
    padding: 0.22em 0;
  }
  .scores tbody tr {
    border-top: 1px solid var(--faint);
  }
  .scores tbody th {
    color: var(--soft);
    font-weight: 400;
  }
  .scores :is(thead, tfoot) {
    position: sticky;
    top: 48px;
    bottom: 0;
    background: var(--panel);
  }
  .scores thead th {
    color: var(--colour, var(--soft));
    font-size: 0.9em;
    vertical-align: bottom;
  }
  .scores tfoot {
    font-weight: 700;
    box-shadow: 0 -2px var(--text);
  }
  .scores tfoot td {
    padding-block: 0.5em;
  }
  .scores [aria-current='true'] {
    background: var(--faint);
  }
  .least {
    font-weight: 800;
    text-decoration: underline 2px;
  }
  .many {
    font-size: 0.84em;
  }
  .many thead :is(bdi, span) {
    writing-mode: vertical-rl;
  }
`;
