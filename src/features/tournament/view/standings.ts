import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../engine/data.js';
import type { Say } from '../../../locales/speaker.js';
import { button } from '../../../table/view/parts/controls.js';
import { standingsOf, type ExplainedStanding, type Measure } from '../../../tournament/standings.js';
import type { SavedTournament } from '../../../tournament/state.js';
import { downloadCsv, resultsAsCsv, standingsAsCsv } from '../model/exports.js';
import type { Scene } from '../scene.js';
import { renderLadder } from './ladder.js';
import { wordMeasure, wordRanking, wordTieBreak, wordWinners } from './wording.js';

export interface Ranking {
  title?: string;
  rows: ExplainedStanding[];
}

/** Each group has its own, and once the knockout has begun there is one of all before them. */
export function rankingsOf(say: Say, cup: SavedTournament): Ranking[] {
  const { format, groups } = cup.settings;
  const all = { rows: standingsOf(cup) };
  if (format !== 'groups') return [all];
  const byGroup = range(groups).map((group) => ({
    title: say('club:group', { n: group + 1 }),
    rows: standingsOf(cup, group),
  }));
  return cup.rounds.at(-1)?.bracket ? [all, ...byGroup] : byGroup;
}

export function renderRanking(
  say: Say,
  cup: SavedTournament,
  { title, rows }: Ranking,
  { own = -1, isBrief = false } = {},
): TemplateResult {
  const ofMatches: Measure[] = isBrief ? ['wins', 'margin'] : ['wins', 'margin', 'pointsFor'];
  const measures: Measure[] = cup.settings.format === 'heats' ? ['pointsFor', 'wins'] : ofMatches;
  const line = (row: ExplainedStanding, place: number): TemplateResult => {
    const { name, isOut } = cup.entrants[row.entrant];
    const why = !isBrief && wordTieBreak(say, cup, rows[place - 1], row);
    const look = `${row.entrant === own ? 'own' : ''} ${why ? 'explained' : ''}`;
    return html`<tr class=${look}>
        <td class="rank">${row.rank}</td>
        <th scope="row">
          <bdi>${name}</bdi>${isOut ? html` <small>(${say('club:left')})</small>` : nothing}
        </th>
        ${measures.map((measure) => html`<td>${wordMeasure(say, row, measure)}</td>`)}
      </tr>
      ${
        why
          ? html`<tr class="why ${look}">
              <td></td>
              <td colspan=${measures.length + 1}>${why}</td>
            </tr>`
          : nothing
      }`;
  };
  return html`<table class="ranking">
    ${
      title
        ? html`<caption>
            ${title}
          </caption>`
        : nothing
    }
    <thead>
      <tr>
        <th scope="col" class="rank" aria-label=${say('club:place')}>#</th>
        <th scope="col">${say('settings.name.short')}</th>
        ${measures.map((measure) => html`<th scope="col">${say(`club:column.${measure}`)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`;
}

function renderTonight({ say, desk, cup, own, evening }: Scene): TemplateResult {
  const winners = wordWinners(say, cup);
  const csv = (what: string, write: typeof resultsAsCsv) => (): void =>
    downloadCsv(what, evening.startedAt, write(cup));
  return html`${winners ? html`<p class="winner">${winners}</p>` : nothing}
    ${rankingsOf(say, cup).map((ranking) => html`<div class="paper" part="panel">${renderRanking(say, cup, ranking, { own })}</div>`)}
    <p class="about">${wordRanking(say, cup)}</p>
    <div class="buttons tools">
      ${button(say('club:print.standings'), () => desk.host.print('standings'), { primary: !!winners, name: 'print-standings' })}
      ${button(say('club:csv.standings'), csv('standings', standingsAsCsv), { name: 'csv-standings' })}
      ${button(say('club:csv.results'), csv('results', resultsAsCsv), { name: 'csv-results' })}
    </div>`;
}

export function renderStandings(scene: Scene): TemplateResult {
  const { say, desk } = scene;
  const { isLadder = false } = desk.screen;
  return html`<div class="column">
    <div class="buttons switch">
      ${button(say('club:tonight'), () => desk.show({ isLadder: false }), { pressed: !isLadder, name: 'tonight' })}
      ${button(say('club:ladder'), () => desk.show({ isLadder: true }), { pressed: isLadder, name: 'ladder' })}
    </div>
    ${isLadder ? renderLadder(scene) : renderTonight(scene)}
  </div>`;
}
