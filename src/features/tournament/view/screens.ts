import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Say } from '../../../locales/speaker.js';
import { button } from '../../../table/view/parts/controls.js';
import { vars } from '../../../table/view/parts/vars.js';
import { optionsAt, peopleOf, seatsAt } from '../../../tournament/people.js';
import { wordDate } from '../../players/words.js';
import { wordRefusal } from '../../rooms/refusals.js';
import type { Match } from '../../scorepad/pipworks-scorepad.js';
import { renderProblem } from '../../scorepad/view/parts.js';
import type { Desk } from '../desk.js';
import { nameOf } from '../model/exports.js';
import type { Scene } from '../scene.js';
import type { Tab } from '../screen.js';
import { renderEntrants, renderMore } from './more.js';
import { renderStandings } from './standings.js';
import { renderStart } from './start.js';
import { renderRound } from './tables.js';
import { nameCup, wordRefused } from './wording.js';
import { ownTable, renderSeat, renderYou } from './you.js';

const SCREENS: Record<Tab, (scene: Scene) => unknown> = {
  you: renderYou,
  tables: (scene) => [
    scene.isOrganiser && ownTable(scene) && !scene.desk.screen.round ? renderSeat(scene) : nothing,
    renderRound(scene),
  ],
  standings: renderStandings,
  entrants: renderEntrants,
  more: renderMore,
};

const tabsOf = ({ isOrganiser }: Scene): Tab[] =>
  isOrganiser ? ['tables', 'standings', 'entrants', 'more'] : ['you', 'tables', 'standings', 'more'];

export function tabOf(scene: Scene): Tab {
  const tabs = tabsOf(scene);
  return tabs.find((tab) => tab === scene.desk.screen.tab) ?? tabs[0];
}

function wordLink(say: Say, { session: { book, sync } }: Desk): string | undefined {
  const waiting = book.link?.outbox.length ?? 0;
  if (sync?.wasUnlinked) return say('club:unlinked');
  if (!sync?.failure)
    return waiting && book.link!.server !== sync?.client.server.href
      ? say('club:offline.waiting', { n: waiting })
      : undefined;
  const { code } = sync.failure;
  if (code === 'no-club') return say('club:gone');
  if (code === 'bad-secret') return say('club:signedOut');
  if (!['unreachable', 'unavailable', 'too-fast'].includes(code)) return wordRefusal(say, sync.failure);
  return waiting ? say('club:offline.waiting', { n: waiting }) : say('club:offline');
}

/** What stands in the way of saving or sending, and what the server would not take. */
function renderTroubles(say: Say, desk: Desk): unknown[] {
  const { book, sync } = desk.session;
  const refused = book.link?.refused ?? [];
  const dismiss = (): void => {
    book.changeLink({ refused: [] });
    desk.show({});
  };
  const signIn = button(say('room.signIn'), () => desk.show({ sheet: { type: 'signIn' } }));
  return [
    renderProblem(book.trouble && say(book.trouble === 'unstored' ? 'club:unstored' : 'pad:unread')),
    renderProblem(wordLink(say, desk)),
    sync?.failure?.code === 'bad-secret' ? signIn : nothing,
    refused.length
      ? html`<div class="problem" role="alert">
          ${refused.map((change) => html`<p>${wordRefused(say, book.club.evenings, change)}</p>`)}
          <div class="buttons">${button(say('close'), dismiss, { name: 'dismiss' })}</div>
        </div>`
      : nothing,
  ];
}

/** It is always there, so that a screen reader hears it change. A dialog has its own. */
function renderMessage({ screen: { message, sheet } }: Desk): TemplateResult {
  const toast =
    message && !sheet
      ? html`<p class="toast ${message.isProblem ? 'wrong' : ''}" ${vars({ length: message.text.length })}>
          ${message.text}
        </p>`
      : nothing;
  return html`<div class="toasts" role="status">${keyed(message, toast)}</div>`;
}

/** A phone whose club has not come, or has no evening yet. */
function renderWaiting(say: Say, desk: Desk): TemplateResult {
  const { session } = desk;
  const leave = (): void => {
    session.leave();
    desk.host.reopen();
  };
  return html`<p class="empty">
      ${session.sync?.failure ? '' : say(session.book.link?.version ? 'club:unpaired' : 'room.connecting')}
    </p>
    <div class="buttons tools">${button(say('club:leave'), leave, { name: 'leave' })}</div>`;
}

export function renderMain(say: Say, desk: Desk, scene: Scene | undefined, heading: string): TemplateResult {
  const { book } = desk.session;
  const shown = desk.screen.isStarting ? undefined : scene;
  const isPast = shown && shown.evening !== book.club.evenings.at(-1);
  const tab = (name: Tab): TemplateResult =>
    html`<button
      type="button"
      class="tab"
      part="button"
      data-name=${name}
      aria-current=${name === tabOf(shown!)}
      @click=${() => desk.show({ tab: name, search: '', swapping: undefined })}
    >
      ${say(`club:tab.${name}`)}
    </button>`;
  const toLatest = html`<div class="aside">
    <p>${say('club:past', { day: wordDate(say, shown?.evening.startedAt ?? 0) })}</p>
    ${button(say('club:toTonight'), () => desk.show({ evening: undefined, round: undefined }), { name: 'tonight-again' })}
  </div>`;
  return html`<header>
      <h2 tabindex="-1">${shown ? nameCup(say, shown.cup) : heading || say('club:title')}</h2>
      ${shown ? html`<nav aria-label=${nameCup(say, shown.cup)}>${tabsOf(shown).map(tab)}</nav>` : nothing}
    </header>
    <div class="screen">
      ${renderTroubles(say, desk)} ${isPast ? toLatest : nothing}
      ${shown ? SCREENS[tabOf(shown)](shown) : book.member.isOrganiser ? renderStart(say, desk) : renderWaiting(say, desk)}
      ${renderMessage(desk)}
    </div>`;
}

/** What the pad at the player's own table is given; `undefined` once there is nothing left to score there. */
export function matchOf(scene: Scene): Match | undefined {
  const { desk, cup, evening, isOrganiser } = scene;
  const seat = ownTable(scene);
  if (!seat || seat.table.scores || !cup.settings.game) return undefined;
  const { at } = seat;
  const names = seatsAt(peopleOf(cup), at.sides);
  return {
    sheet: {
      id: `${evening.id}-${at.round}-${at.sides.flat().join('-')}`,
      game: { ...cup.settings.game, options: { ...optionsAt(cup, names.length), players: undefined } },
      names,
      teamNames: names.length > at.sides.length ? at.sides.map((side) => nameOf(cup, side)) : [],
      rows: [],
    },
    report: (scores) => desk.show({ sheet: { type: isOrganiser ? 'result' : 'report', at, scores } }),
  };
}
