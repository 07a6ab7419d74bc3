import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import type { TableState } from '../state/table-state.js';

/** The most seats whose names fit across a phone. */
const SEATS_ACROSS = 3;

function cell({ view }: TableState, scores: number[], seat: number): TemplateResult {
  const kind = scores === view.scores ? `final ${view.winners.includes(seat) ? 'won' : ''}` : '';
  return html`<td class=${kind}>${scores[seat]}</td>`;
}

function byRound(state: TableState, round: string): TemplateResult {
  const { view, players, say } = state;
  const row = (label: unknown, scores: number[]): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      ${scores.map((_, seat) => cell(state, scores, seat))}
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        <th scope="col">${round}</th>
        ${players.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
      </tr>
    </thead>
    <tbody>
      ${view.roundScores.map((scores, index) => row(index + 1, scores))}
    </tbody>
    <tfoot>
      ${row(say('result.total'), view.scores)}
    </tfoot>
  </table>`;
}

/** In order of finish, with the totals first, so that the winner's is in sight without scrolling. */
function bySeat(state: TableState, round: string): TemplateResult {
  const { view, players, say } = state;
  // The best score may be the highest or the lowest.
  const behind = (seat: number): number =>
    view.winners.includes(seat) ? -1 : Math.abs(view.scores[seat] - view.scores[view.winners[0]]);
  return html`<table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">${say('result.total')}</th>
        ${view.roundScores.map((_, index) => html`<th scope="col">${index ? nothing : round} ${index + 1}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${range(players.length)
        .sort((a, b) => behind(a) - behind(b))
        .map(
          (seat) =>
            html`<tr>
              <th scope="row"><bdi>${players[seat].name}</bdi></th>
              ${[view.scores, ...view.roundScores].map((scores) => cell(state, scores, seat))}
            </tr>`,
        )}
    </tbody>
  </table>`;
}

export function renderScores(state: TableState): TemplateResult {
  const { players, say, definition } = state;
  const round = say(definition.info.hasHiddenHands ? 'hand.column' : 'result.round');
  return html`<div class="rounds" role="group" aria-label=${say('scores')} tabindex="0">
    ${(players.length > SEATS_ACROSS ? bySeat : byRound)(state, round)}
  </div>`;
}
