import { css, html, nothing, type TemplateResult } from 'lit';
import { renderQrCode } from '../../players/qr-code.js';
import { nameOf } from '../model/exports.js';
import type { Scene } from '../scene.js';
import { rankingsOf, renderRanking } from './standings.js';
import { nameCup, nameRound, wordRanking, wordWinners } from './wording.js';

/** What is printed: a card for each table, the standings, or the wall's seating with them. */

function renderHeading({ say, cup, evening }: Scene): TemplateResult {
  const day = new Date(evening.startedAt).toLocaleDateString(say.lang, { dateStyle: 'long' });
  return html`<h1>${nameCup(say, cup)}</h1>
    <p>${day} · ${wordWinners(say, cup) ?? nameRound(say, cup)}</p>`;
}

function renderCards({ say, desk, cup }: Scene): TemplateResult {
  const { target, minutes } = cup.settings;
  const { address } = desk.session;
  const code = address ? renderQrCode(address, say('club:qr')) : nothing;
  const rules = [
    nameRound(say, cup),
    target && say('room.target', { n: target }),
    minutes && say('club:minutes', { n: minutes }),
  ];
  const cards = (cup.rounds.at(-1)?.tables ?? []).map(
    ({ sides, scores }, index) =>
      html`<section class="card">
        ${code}
        <h2>${say('club:table', { n: index + 1 })}</h2>
        <p>${nameCup(say, cup)} · ${rules.filter(Boolean).join(' · ')}</p>
        ${sides.map((side, own) => html`<p class="side"><bdi>${nameOf(cup, side)}</bdi><span>${scores?.[own]}</span></p>`)}
      </section>`,
  );
  return html`<div class="cards">${cards}</div>`;
}

function renderSeating({ say, cup }: Scene): TemplateResult {
  const { tables = [], byes = [] } = cup.rounds.at(-1) ?? {};
  const line = (label: string, sides: number[][]): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${sides.map((side) => nameOf(cup, side)).join(' — ')}</td>
    </tr>`;
  return html`<table class="seating">
    ${tables.map(({ sides }, index) => line(say('club:table', { n: index + 1 }), sides))}
    ${byes.map((entrant) => line(say('club:bye'), [[entrant]]))}
  </table>`;
}

export function renderPrinted(scene: Scene, sheet: 'cards' | 'standings' | 'wall'): TemplateResult {
  const { say, cup } = scene;
  const standings = (): unknown[] => [
    renderHeading(scene),
    sheet === 'wall' ? renderSeating(scene) : nothing,
    rankingsOf(say, cup).map((ranking) => renderRanking(say, cup, ranking)),
    html`<p><small>${wordRanking(say, cup)}</small></p>`,
  ];
  return html`<div class="printed" lang=${say.lang}>
    ${sheet === 'cards' ? renderCards(scene) : standings()}
  </div>`;
}

export const printedStyles = css`
  @media print {
    .printed table {
      margin: 1em 0;
    }
    caption {
      font-weight: 700;
      text-align: start;
    }
    .ranking :is(th, td):nth-child(2),
    .seating :is(th, td) {
      text-align: start;
    }
    .ranking :is(th, td):not(:nth-child(2)) {
      white-space: nowrap;
    }
    .seating th {
      width: 6em;
    }
    .explained:not(.why) {
      break-after: avoid;
    }
    .explained:not(.why) > * {
      padding-bottom: 0;
      border: 0;
    }
    .why td {
      padding-top: 0;
      color: #444;
      font-size: 0.8em;
    }
    .cards {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    .card {
      padding: 5mm;
      border: 1px dashed #666;
      break-inside: avoid;
    }
    .card h2 {
      margin: 0;
      font-size: 2.4em;
    }
    .card p {
      margin: 0.2em 0 0;
      font-size: 0.85em;
    }
    .card .side {
      display: flex;
      clear: both;
      gap: 0.6em;
      align-items: center;
      justify-content: space-between;
      padding-top: 2mm;
      font-size: 1.2em;
      font-weight: 700;
    }
    .side span {
      flex: none;
      width: 24mm;
      height: 12mm;
      border: 1px solid;
      line-height: 12mm;
      text-align: center;
    }
    .qr {
      float: right;
      width: 24mm;
      shape-rendering: crispEdges;
    }
  }
`;
