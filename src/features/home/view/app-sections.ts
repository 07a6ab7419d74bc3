import { html, type TemplateResult } from 'lit';
import type { Piece } from '../../../engine/manifest.js';
import { DAILY, titleOf } from '../lists/catalogue.js';
import { renderPicture } from './cards.js';
import { renderLink, renderSection } from './parts.js';
import type { HomeScene } from './scene.js';

/** The ways from the app's front page to its others. */

const TOOLS: Record<string, Record<string, Piece[]>> = {
  'home:tools': { scorepad: ['6-5', '5-5'], tournament: ['1-1', '2-2'] },
  'home:making': { builder: ['4-4', '4-1'], lab: [2, 6] },
};

/** On a phone these are a long way down the page. */
export function renderShortcuts({ say, screen, show }: HomeScene): TemplateResult {
  return html`<div class="shortcuts">
    <button type="button" data-name="daily" aria-current=${screen === 'daily'} @click=${() => show('daily')}>
      ${say('home:daily')}
    </button>
    ${['scorepad', 'tournament', 'builder'].map((tool) => html`<a href="?tool=${tool}">${say(`home:tool.${tool}`)}</a>`)}
  </div>`;
}

export function renderDaily(scene: HomeScene): TemplateResult {
  const { say } = scene;
  const links = DAILY.map((listing) => {
    const content = html`${renderPicture(listing)}<b>${titleOf(say, listing)}</b>`;
    return html`<li>${renderLink(scene, `?daily=${listing.path}`, 'daily', content)}</li>`;
  });
  return html`<section>
    <div class="heading">
      <div>
        <h3>${say('home:daily')}</h3>
        <p>${say('home:daily.about')}</p>
      </div>
    </div>
    <ul class="dailies">
      ${links}
    </ul>
  </section>`;
}

export function renderTools(scene: HomeScene): TemplateResult {
  const { say } = scene;
  const renderTool = ([tool, pieces]: [string, Piece[]]): TemplateResult => {
    const content = html`${renderPicture({ pieces })}<span
        ><b class="name">${say(`home:tool.${tool}`)}</b>
        <small>${say(`home:tool.${tool}.about`)}</small></span
      >`;
    return html`<li>${renderLink(scene, `?tool=${tool}`, 'listing', content)}</li>`;
  };
  const sections = Object.entries(TOOLS).map(([title, tools]) =>
    renderSection(
      say(title as `home:${string}`),
      html`<ul class="listings">
        ${Object.entries(tools).map(renderTool)}
      </ul>`,
    ),
  );
  return html`<div class="tools">${sections}</div>`;
}
