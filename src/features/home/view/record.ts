import { html, nothing, svg, type TemplateResult } from 'lit';
import type { GameSummary, Standing } from '../../../host/protocol/player.js';
import { button } from '../../../table/view/parts/controls.js';
import { vars } from '../../../table/view/parts/vars.js';
import { accuraciesOver } from '../lists/accuracy.js';
import { sidesOf, titleOf } from '../lists/catalogue.js';
import { outcomeOf, type GameSource } from '../lists/source.js';
import { wordDate } from '../../players/words.js';
import { renderAccuracies } from './accuracy.js';
import { playersAt, renderFace, renderLink, renderMessage, renderName, renderSection } from './parts.js';
import type { HomeScene } from './scene.js';

export function renderResult(scene: HomeScene, game: GameSummary): TemplateResult {
  const { say, catalogue, navigation } = scene;
  const { seat: own, scores, endedAt } = game;
  const outcome = outcomeOf(game);
  const players = playersAt(say, game.seats);
  const sides = sidesOf(game).map((side) => {
    const names = side.map((seat, place) => [
      place ? ' & ' : '',
      seat === own ? say('you') : renderName(say, players[seat]),
    ]);
    return html`<span>${names} <b>${scores[side[0]]}</b></span> `;
  });
  const accuracy = scene.reviews.get(game.id)?.accuracy;
  const to = outcome === 'unfinished' ? undefined : navigation.toGame(game);
  const row = html`<span class="outcome ${outcome}">${say(`home:${outcome}`)}</span>
    <span class="about">
      <b class="name">${titleOf(say, catalogue.listingOf(game))}</b>
      <span class="scores"
        >${sides}${accuracy === undefined ? nothing : html`<span>${say('home:accuracy', { n: Math.floor(accuracy) })}</span>`}</span
      >
    </span>
    <span class="when"
      ><time datetime=${endedAt!}>${wordDate(say, endedAt!)}</time>
      ${to ? html`<u>${say('home:review')}</u>` : nothing}</span
    >`;
  return html`<li>${renderLink(scene, to, 'result', row)}</li>`;
}

/** Wins less losses, over the results that are listed. */
function renderLine({ say }: HomeScene, results: GameSummary[]): unknown {
  const steps = results
    .map((game) => ({ won: 1, lost: -1 })[outcomeOf(game) as string] ?? 0)
    .filter(Boolean)
    .reverse();
  if (steps.length < 2) return nothing;
  const heights = [0];
  for (const step of steps) heights.push(heights.at(-1)! + step);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const yOf = (height: number): number => 36 - (32 * (height - low)) / (high - low);
  const points = heights.map((height, place) => `${(100 * place) / steps.length},${yOf(height)}`).join(' ');
  const wins = steps.filter((step) => step > 0).length;
  return html`<figure>
    <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      ${svg`<path class="level" d="M0 ${yOf(0)}H100" /><polyline points=${points} />`}
    </svg>
    <figcaption>${say('home:lately', { wins, losses: steps.length - wins })}</figcaption>
  </figure>`;
}

function renderRival({ say }: HomeScene, rival: Standing, place: number): TemplateResult {
  const { wins, losses, together, bot } = rival;
  const name = bot ? say(`home:bots.${bot}`) : rival.name;
  const facts = [
    (wins || losses || !together) && say('home:against', { wins, losses }),
    together && say('home:together', { n: together }),
  ];
  return html`<li class="rival">
    ${renderFace({ ...rival, name }, place + 1)}
    <span class="about"
      ><b class="name"><bdi>${name}</bdi></b> <span>${facts.filter(Boolean).join(' · ')}</span></span
    >
    ${wins + losses ? html`<i class="share" ${vars({ share: wins / (wins + losses) })}></i>` : nothing}
  </li>`;
}

/** `choice` is the way to the other source's record, where there are two. */
export function renderRecord(scene: HomeScene, source: GameSource, choice: unknown): TemplateResult {
  const { say, attempt } = scene;
  const { totals, results, rivals, hasMore } = source.overview;
  if (!results.length) {
    return html`${choice}
      <div class="empty">
        <p>${say('home:noResults')}</p>
        ${button(say('home:start'), () => scene.show('games'), { primary: true })}
      </div>`;
  }
  const figure = (value: unknown, label: string): TemplateResult => html`<p><b>${value}</b> ${label}</p>`;
  const exporting = (format: 'csv' | 'json'): TemplateResult =>
    button(
      say('home:export', { format: format.toUpperCase() }),
      () =>
        attempt('export', async () =>
          (await import('../lists/export.js')).downloadResults(await source.allResults(), format),
        ),
      { name: format },
    );
  const list = html`<ul class="paper" part="panel">
      ${results.map((game) => renderResult(scene, game))}
    </ul>
    <div class="buttons">
      ${hasMore ? button(say('home:more'), () => attempt('export', () => source.loadMore()), { name: 'more' }) : nothing}
      ${exporting('csv')} ${exporting('json')}
    </div>
    ${renderMessage(scene, 'export')}`;
  return html`${choice}
    <div class="totals">
      ${figure(say.decimal(totals.games, 0), say('home:games', { n: totals.games }))}
      ${figure(say.decimal(totals.wins, 0), say('home:wins', { n: totals.wins }))}
      ${totals.games ? figure(say.percent(totals.wins / totals.games), say('home:rate')) : nothing}
      ${renderLine(scene, results)}
    </div>
    ${renderAccuracies(scene, accuraciesOver(results, scene.reviews, scene.catalogue))}
    <div class="record">
      ${
        rivals.length
          ? renderSection(
              say('home:rivals'),
              html`<ul class="paper" part="panel">
                ${rivals.map((rival, place) => renderRival(scene, rival, place))}
              </ul>`,
            )
          : nothing
      }
      ${renderSection(say('home:results'), list, 'wide')}
    </div>`;
}
