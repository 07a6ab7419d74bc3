import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../../engine/data.js';
import { ICONS, tool } from '../../../table/view/parts/controls.js';
import { renderQrCode } from '../../players/qr-code.js';
import { nameOf } from '../model/exports.js';
import type { Scene } from '../scene.js';
import { renderClock, ticking } from './clock.js';
import { rankingsOf, renderRanking } from './standings.js';
import { nameCup, nameRound, wordWinners } from './wording.js';

const PAGE_MS = 10_000;
/** How many lines a page has room for. A table takes one for each of its sides. */
const LINES = 14;
const WALL_ICONS = { pause: 'M8 5v14M16 5v14', print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7Z' };

/** Pages of as like a length as can be. */
function inPages<Item>(items: Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / Math.max(1, Math.floor(most)));
  const size = Math.ceil(items.length / count);
  return range(count).map((page) => items.slice(page * size, (page + 1) * size));
}

/** The date says which page is on show, so that a new result does not start them over. */
function paging({ desk }: Scene, pages: unknown[]): unknown {
  const { pausedAt } = desk.screen;
  return ticking(() => {
    const now = pausedAt ?? Date.now();
    const page = Math.floor(now / PAGE_MS) % pages.length;
    const dots = pages.length > 1 ? html`<p class="page">${page + 1} / ${pages.length}</p>` : nothing;
    return [[pages[page], dots], pages.length > 1 && !pausedAt ? PAGE_MS - (now % PAGE_MS) : undefined];
  });
}

function pagesOfTables({ say, cup }: Scene): unknown[] {
  const { tables = [], byes = [] } = cup.rounds.at(-1) ?? {};
  const lines = tables.map(
    ({ sides, scores }, index) =>
      html`<li class="match">
        <div class="seats">
          <span class="number">${index + 1}</span>
          <span class="sides"
            >${sides.map((side, own) => html`<span class="side"><bdi>${nameOf(cup, side)}</bdi><b>${scores?.[own]}</b></span>`)}</span
          >
        </div>
      </li>`,
  );
  const byeLines = inPages(byes, 3).map(
    (some) =>
      html`<li class="aside">
        ${say('club:bye')}: ${some.map((entrant) => nameOf(cup, [entrant])).join(', ')}
      </li>`,
  );
  const sides = Math.max(2, ...tables.map((table) => table.sides.length));
  return inPages([...lines, ...byeLines], LINES / sides).map(
    (page) =>
      html`<ol class="matches">
        ${page}
      </ol>`,
  );
}

/** Who sits where, the clock and the standings, for a screen that is read from across a hall. */
export function renderWall(scene: Scene, onClose: (() => void) | undefined): TemplateResult {
  const { say, desk, cup } = scene;
  const { address } = desk.session;
  const { pausedAt } = desk.screen;
  const rankings = rankingsOf(say, cup).flatMap(({ title, rows }) =>
    inPages(rows, title ? LINES - 1 : LINES).map((page) =>
      renderRanking(say, cup, { title, rows: page }, { isBrief: true }),
    ),
  );
  return html`<div class="wall ${onClose ? 'over' : ''}">
    <div class="wall-grid">
      <div class="wall-head">
        <div>
          <h2 tabindex="-1">
            ${wordWinners(say, cup) ?? (cup.rounds.length ? nameRound(say, cup) : say('club:unpaired'))}
          </h2>
          <p>${nameCup(say, cup)}</p>
        </div>
        ${renderClock(scene)}
        ${address ? guard([address, say], () => renderQrCode(address, say('club:qr'))) : nothing}
        <div class="wall-tools">
          ${onClose ? tool(ICONS.close, say('close'), onClose, { name: 'close-wall' }) : nothing}
          ${tool(WALL_ICONS.pause, say('club:wall.pause'), () => desk.show({ pausedAt: pausedAt ? undefined : Date.now() }), { pressed: !!pausedAt, name: 'pause' })}
          ${tool(WALL_ICONS.print, say('pad:print'), () => desk.host.print('wall'), { name: 'print-wall' })}
        </div>
      </div>
      <div class="wall-tables">${paging(scene, pagesOfTables(scene))}</div>
      <div class="wall-ranking paper" part="panel">${paging(scene, rankings)}</div>
    </div>
  </div>`;
}
