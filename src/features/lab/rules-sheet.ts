import { css, html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../../locales/speaker.js';
import { summarise } from './testing/charts.js';
import { explainOdds, renderOdds, warningsOf, type PieceOdds } from './odds.js';
import type { Findings } from './testing/run-test.js';

/** A variant on one page, for playing with real pieces. */
interface RulesSheet {
  title: string;
  /** Its game, and how it differs from the usual one. */
  about: string;
  needs?: string;
  rules: string[];
  odds?: PieceOdds;
  findings?: Findings;
  link: string;
}

export function renderRulesSheet(
  say: Say,
  { title, about, needs, rules, odds, findings, link }: RulesSheet,
): TemplateResult {
  return html`<div class="rules-sheet" lang=${say.lang}>
    <header>
      <h1 dir="auto">${title}</h1>
      <p>${about}</p>
    </header>
    <div class=${odds ? '' : 'whole'}>
      ${
        needs
          ? html`<h2>${say('lab.needs')}</h2>
              <p>${needs}</p>`
          : nothing
      }
      <h2>${say('help')}</h2>
      <ol>
        ${rules.filter(Boolean).map((rule) => html`<li>${rule}</li>`)}
      </ol>
    </div>
    ${
      odds
        ? html`<div>
            <h2>${say('lab.odds')}</h2>
            <p>${explainOdds(say, odds)}</p>
            ${renderOdds(say, odds)} ${warningsOf(say, odds).map((warning) => html`<p><b>${warning}</b></p>`)}
          </div>`
        : nothing
    }
    <div class="whole">
      <h2>${say('lab.try')}</h2>
      ${findings ? summarise(say, findings).map((line) => html`<p>${line}</p>`) : html`<p>${say('lab.untested')}</p>`}
    </div>
    <footer>${link}</footer>
  </div>`;
}

export const rulesSheetStyles = css`
  .rules-sheet {
    display: none;
  }
  @media print {
    .rules-sheet {
      --accent: #444;
      --panel: #fff;
      --soft: #333;
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0 2em;
      break-inside: avoid;
      background: #fff;
      color: #000;
      font:
        10.5pt/1.3 system-ui,
        sans-serif;
      overflow-wrap: break-word;
    }
    .rules-sheet :is(header, footer, .whole) {
      grid-column: 1 / -1;
    }
    .rules-sheet header {
      border-bottom: 2px solid;
    }
    .rules-sheet :is(h1, h2) {
      margin: 0.8em 0 0.25em;
      font:
        700 1.3em Georgia,
        serif;
    }
    .rules-sheet h1 {
      margin-top: 0;
      font-size: 2.2em;
    }
    .rules-sheet :is(p, li) {
      margin: 0 0 0.4em;
    }
    .rules-sheet ol {
      margin: 0;
      padding-inline-start: 1.6em;
      list-style: decimal;
    }
    .rules-sheet footer {
      margin-top: 1em;
      font-size: 0.7em;
      overflow-wrap: anywhere;
    }
  }
`;
