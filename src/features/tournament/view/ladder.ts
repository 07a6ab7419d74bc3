import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../table/view/parts/controls.js';
import { valueOf } from '../../../table/view/settings/fields.js';
import type { Rung } from '../../../tournament/ladder.js';
import { nameKey } from '../../../tournament/people.js';
import type { RatedGame } from '../../../tournament/rated-games.js';
import { wordDate } from '../../players/words.js';
import { dayOf, downloadCsv, ladderAsCsv } from '../model/exports.js';
import type { Scene } from '../scene.js';
import { wordWins } from './wording.js';

function renderRungs({ say, desk }: Scene, rungs: Rung[]): TemplateResult {
  const own = nameKey(desk.session.book.me ?? '');
  const line = ({ rank, name, points, games, wins }: Rung): TemplateResult =>
    html`<tr class=${nameKey(name) === own ? 'own' : ''}>
      <td class="rank">${rank}</td>
      <th scope="row"><bdi>${name}</bdi></th>
      <td>${points}</td>
      <td>${games}</td>
      <td>${wordWins(say, wins)}</td>
    </tr>`;
  return html`<table class="ranking">
    <thead>
      <tr>
        <th scope="col" class="rank" aria-label=${say('club:place')}>#</th>
        <th scope="col">${say('settings.name.short')}</th>
        ${['rating', 'games', 'wins'].map((column) => html`<th scope="col">${say(`club:column.${column}`)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rungs.map(line)}
    </tbody>
  </table>`;
}

function renderRoomGame(
  { say, desk, isOrganiser }: Scene,
  { id, at, sides, scores }: RatedGame,
): TemplateResult {
  const isStruck = desk.session.book.club.season.struck.includes(id!);
  const text = sides
    .map(
      (names, side) => `${names.map((name) => name || say('room.forgotten')).join(' & ')} ${scores![side]}`,
    )
    .join(', ');
  const strike = (): void => void desk.send({ type: 'strike', game: id!, isStruck: !isStruck });
  return html`<li class="entry">
    <span>${isStruck ? html`<s>${text}</s>` : text} <small>${wordDate(say, at)}</small></span>
    ${isOrganiser ? button(say(isStruck ? 'club:count' : 'club:strike'), strike) : nothing}
  </li>`;
}

export function renderWayBack({ say, desk, cup }: Scene): unknown {
  const code = desk.roomUnderWay;
  // A tournament's own table has its button.
  if (!code || cup.rounds.at(-1)?.tables.some(({ room }) => room === code)) return nothing;
  return button(say('room.back'), () => desk.attempt(() => desk.host.openRoom(code)), {
    primary: true,
    name: 'way-back',
  });
}

export function renderLadder(scene: Scene): TemplateResult {
  const { say, desk, cup, isOrganiser } = scene;
  const { rungs, roomGames } = desk.ladder;
  const { book, players } = desk.session;
  const { from } = book.club.season;
  // A date alone would be read as UTC's midnight.
  const setFrom = (event: Event): void =>
    void desk.send({ type: 'season', from: Math.max(0, Date.parse(`${valueOf(event)}T00:00`) || 0) });
  const mayPlay = book.link && players?.current && cup.settings.game;
  return html`<div class="paper" part="panel">
      ${rungs?.length ? renderRungs(scene, rungs) : html`<p class="empty">${say(rungs ? 'club:ladder.empty' : 'room.connecting')}</p>`}
    </div>
    <p class="about">${say('club:ladder.about')}</p>
    ${
      isOrganiser
        ? html`<label class="field"
            ><span>${say('club:season')}</span
            ><input type="date" name="season" .value=${from ? dayOf(from) : ''} @change=${setFrom}
          /></label>`
        : nothing
    }
    <div class="buttons tools">
      ${renderWayBack(scene)}
      ${mayPlay ? button(say('club:ladder.play'), () => desk.enterRoom('ladderRoom'), { name: 'rated' }) : nothing}
      ${rungs?.length ? button(say('club:csv.ladder'), () => downloadCsv('ladder', Date.now(), ladderAsCsv(rungs)), { name: 'csv-ladder' }) : nothing}
    </div>
    ${
      roomGames.length
        ? html`<section class="paper panel" part="panel">
            <h3>${say('club:ladder.rooms')}</h3>
            <ul>
              ${roomGames.map((game) => renderRoomGame(scene, game))}
            </ul>
          </section>`
        : nothing
    }`;
}
