import { html, nothing, svg, type TemplateResult } from 'lit';
import { button } from '../../../table/view/parts/controls.js';
import type { Accuracy, Weakness } from '../lists/accuracy.js';
import { titleOf } from '../lists/catalogue.js';
import type { HomeScene } from './scene.js';

function renderLine({ say }: HomeScene, { figures }: Accuracy): unknown {
  if (figures.length < 2) return nothing;
  const low = Math.min(50, ...figures);
  const yOf = (figure: number): number => 38 - (36 * (figure - low)) / (100 - low);
  const points = figures
    .map((figure, place) => `${(100 * place) / (figures.length - 1)},${yOf(figure)}`)
    .join(' ');
  const [from, to] = [figures[0], figures.at(-1)!].map(Math.floor);
  return html`<figure>
    <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      ${svg`<path class="level" d="M0 ${yOf(100)}H100" /><polyline points=${points} />`}
    </svg>
    <figcaption>${say('home:accuracy.line', { from, to, n: figures.length })}</figcaption>
  </figure>`;
}

/** Its lesson's title is among the words of that game's coach, and so comes a little later. */
function renderWeakness(scene: HomeScene, { listing }: Accuracy, { lesson, count }: Weakness): unknown {
  const { say, navigation, attempt } = scene;
  const title = say(`lesson:${lesson}`);
  if (title === `lesson:${lesson}`) return nothing;
  return html`<div class="weakness">
    <p>
      ${say('home:weakness')} <strong>${title}</strong>
      <small>${say('home:weakness.count', { n: count })}</small>
    </p>
    ${button(say('home:weakness.lesson'), () => attempt('top', () => navigation.openLesson(listing, lesson)), { name: 'lesson', primary: true })}
  </div>`;
}

function renderOne(scene: HomeScene, accuracy: Accuracy): TemplateResult {
  const { say } = scene;
  const { listing, mean, recent, weakness } = accuracy;
  return html`<div class="totals accuracy">
    <h3>${titleOf(say, listing)}</h3>
    <p><b>${Math.floor(mean)}</b> ${say('home:accuracy.mean', { n: recent })}</p>
    ${renderLine(scene, accuracy)} ${weakness ? renderWeakness(scene, accuracy, weakness) : nothing}
  </div>`;
}

/** For each game: how well the player has played lately, how that has changed, and what to work on. */
export function renderAccuracies(scene: HomeScene, accuracies: Accuracy[]): unknown {
  if (!accuracies.length) return html`<div class="totals"><p>${scene.say('home:accuracy.none')}</p></div>`;
  return accuracies.map((accuracy) => renderOne(scene, accuracy));
}
