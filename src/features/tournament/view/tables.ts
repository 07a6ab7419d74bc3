import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, tool } from '../../../table/view/parts/controls.js';
import { valueOf } from '../../../table/view/settings/fields.js';
import { historyOf } from '../../../tournament/pairing/history.js';
import { isOver } from '../../../tournament/pairing/next-round.js';
import { nameKey } from '../../../tournament/people.js';
import { missingResults, winnersAt } from '../../../tournament/results.js';
import { arrivedLate, spareTable } from '../../../tournament/seating.js';
import type { TournamentRound, TournamentTable } from '../../../tournament/state.js';
import { nameOf } from '../model/exports.js';
import type { Scene } from '../scene.js';
import { renderClock, renderClockControls } from './clock.js';
import { nameRound, wordScores, wordWinners } from './wording.js';

const ARROWS = { earlier: 'm15 5-7 7 7 7', later: 'm9 5 7 7-7 7' };
/** With more than this, a name is quicker typed than found. */
const MANY = 12;

export function renderSearch({ say, desk }: Scene, count: number): unknown {
  if (count <= MANY) return nothing;
  return html`<input
    class="search"
    type="search"
    aria-label=${say('club:search')}
    placeholder=${say('club:search')}
    .value=${live(desk.screen.search ?? '')}
    @input=${(event: Event) => desk.show({ search: valueOf(event) })}
  />`;
}

export const isSought = ({ desk }: Scene, text: string): boolean =>
  nameKey(text).includes(nameKey(desk.screen.search ?? ''));

/** While seats are being swapped, each name that can move is a button. */
function renderEntrant(scene: Scene, entrant: number, mayMove: boolean): TemplateResult {
  const { say, desk, cup } = scene;
  const { swapping } = desk.screen;
  const { name, isOut } = cup.entrants[entrant];
  const text = html`<bdi>${name}</bdi>${isOut ? html` <small>(${say('club:left')})</small>` : nothing}`;
  if (!swapping || !mayMove) return text;
  const pick = (): void => {
    const { first } = swapping;
    if (first === undefined || first === entrant)
      return desk.show({ swapping: first === undefined ? { first: entrant } : {} });
    desk.show({ swapping: undefined });
    const done = say('club:swapped', { names: say.list([cup.entrants[first].name, name]) });
    desk.change({ type: 'swap', round: cup.rounds.length, a: first, b: entrant }, done);
  };
  return button(text, pick, { pressed: swapping.first === entrant, name: `swap-${entrant}` });
}

function renderSides(scene: Scene, table: TournamentTable): TemplateResult[] {
  const { say, cup, desk } = scene;
  const { sides, scores, reported, absent } = table;
  const winners = winnersAt(cup.settings, table);
  return sides.map(
    (side, index) =>
      html`<span class="side ${winners.includes(index) ? 'won' : ''}">
        <span
          >${side.map((entrant, place) => [place && !desk.screen.swapping ? ' & ' : '', renderEntrant(scene, entrant, !scores)])}</span
        >
        <b
          >${absent?.includes(index) ? html`<small>${say('club:forfeit')}</small>` : (scores ?? reported?.scores)?.[index]}</b
        >
      </span>`,
  );
}

function renderTable(scene: Scene, round: number, index: number, notes: string[]): TemplateResult {
  const { say, desk, cup, isOrganiser, own } = scene;
  const table = cup.rounds[round - 1].tables[index];
  const { sides, scores, reported } = table;
  const at = { round, table: index + 1, sides };
  const mayEnter = isOrganiser && !desk.screen.swapping;
  const state = scores
    ? ''
    : reported
      ? say(reported.isDisputed ? 'club:disputed' : 'club:reported', {
          name: nameOf(cup, sides[reported.side]),
        })
      : table.room
        ? say('club:playing')
        : mayEnter
          ? say('club:enter')
          : '';
  const note = [state, ...notes].filter(Boolean).join(' · ');
  const content = html`<span class="number"
      ><span class="unseen">${say('club:table', { n: '' })}</span>${index + 1}</span
    >
    <span class="sides"
      >${renderSides(scene, table)}${note ? html`<span class="note">${note}</span>` : nothing}</span
    >`;
  const confirm = (): void =>
    void desk.change(
      { type: 'result', ...at, scores: reported!.scores },
      wordScores(cup, table, reported!.scores),
    );
  return html`<li
    class="match ${!scores && isOrganiser ? 'missing' : ''} ${sides.flat().includes(own) ? 'own' : ''}"
    part="card"
  >
    ${
      mayEnter
        ? html`<button
            type="button"
            class="seats"
            data-name="table-${index + 1}"
            @click=${() => desk.show({ sheet: { type: 'result', at } })}
          >
            ${content}
          </button>`
        : html`<div class="seats">${content}</div>`
    }
    ${reported && !reported.isDisputed && mayEnter ? button(say('club:confirm'), confirm, { primary: true, name: `confirm-${index + 1}` }) : nothing}
  </li>`;
}

function renderTables(scene: Scene, n: number): TemplateResult {
  const { say, cup } = scene;
  const { tables, bracket } = cup.rounds[n - 1];
  const { format, groups } = cup.settings;
  const mayRepeat = format === 'swiss' || format === 'round-robin';
  const { opposed } = historyOf({ ...cup, rounds: mayRepeat ? cup.rounds.slice(0, n - 1) : [] });
  const notesOn = ({ sides: [[a], [b]] }: TournamentTable): string[] => [
    groups > 1 && !bracket ? say('club:group', { n: cup.entrants[a].group! + 1 }) : '',
    opposed.of(a, b) ? say('club:again') : '',
  ];
  return html`${renderSearch(scene, tables.length)}
    <ol class="matches">
      ${tables.map((table, index) =>
        tables.length <= MANY || isSought(scene, `${index + 1} ${nameOf(cup, table.sides.flat())}`)
          ? renderTable(scene, n, index, notesOn(table))
          : nothing,
      )}
    </ol>`;
}

function renderUnseated(scene: Scene, round: TournamentRound, isLatest: boolean): unknown {
  const { say, desk, cup, isOrganiser } = scene;
  const line = (label: string, entrants: number[], action: unknown = nothing): unknown =>
    entrants.length
      ? html`<div class="aside">
          <p>
            <b>${label}:</b>
            ${entrants.map((entrant, place) => [place && !desk.screen.swapping ? ', ' : ' ', renderEntrant(scene, entrant, true)])}
          </p>
          ${action}
        </div>`
      : nothing;
  const spare = isLatest && isOrganiser && spareTable(cup);
  const seat =
    spare &&
    button(
      say('club:seat', { n: spare.table }),
      () => desk.change({ type: 'seat', round: cup.rounds.length, ...spare }),
      { primary: true, name: 'seat' },
    );
  return [
    line(say('club:bye'), round.byes),
    isLatest ? line(say('club:late'), arrivedLate(cup), seat || nothing) : nothing,
  ];
}

function renderTools({ say, desk, cup }: Scene): unknown {
  const round = cup.rounds.length;
  const { tables, isOnline, bracket } = cup.rounds[round - 1];
  const mayPlayOnline = desk.session.book.link && cup.settings.game && missingResults(cup).length;
  const goOnline = (): void =>
    void desk.change(
      { type: 'online', round, isOnline: !isOnline },
      say(isOnline ? 'club:online.stopped' : 'club:online.about'),
    );
  const isUnplayed = tables.every(({ scores, reported, room }) => !scores && !reported && !room);
  return html`<div class="buttons tools">
    ${bracket && round > 1 ? nothing : button(say('club:add'), () => desk.show({ sheet: { type: 'entrant' } }), { name: 'add' })}
    ${missingResults(cup).length ? button(say('room.swap'), () => desk.show({ swapping: {} }), { name: 'swap' }) : nothing}
    ${button(say('club:print.cards'), () => desk.host.print('cards'), { name: 'print-cards' })}
    ${mayPlayOnline ? button(say(isOnline ? 'club:online.stop' : 'club:online'), goOnline, { name: 'online' }) : nothing}
    ${isUnplayed ? button(say('club:unpair'), () => desk.change({ type: 'unpair', round }), { name: 'unpair' }) : nothing}
  </div>`;
}

/** It stays at the bottom edge, with the one thing to do next. */
function renderNext({ say, desk, cup }: Scene): unknown {
  const missing = missingResults(cup).length;
  const bar = (...content: unknown[]): TemplateResult => html`<div class="bar">${content}</div>`;
  if (desk.screen.swapping)
    return bar(
      html`<p role="status">
        ${say(desk.screen.swapping.first === undefined ? 'club:swap.first' : 'club:swap.second')}
      </p>`,
      button(say('room.cancel'), () => desk.show({ swapping: undefined }), { name: 'cancel' }),
    );
  if (isOver(cup))
    return bar(
      button(say('club:toStandings'), () => desk.show({ tab: 'standings', isLadder: false }), {
        primary: true,
        name: 'final',
      }),
    );
  return bar(
    missing ? html`<p>${say('club:missing', { n: missing })}</p>` : nothing,
    html`<button
      type="button"
      class="button primary"
      part="button"
      data-name="next"
      data-rest
      ?disabled=${missing > 0}
      @click=${desk.nextRound}
    >
      ${say(cup.rounds.length ? 'round.next' : 'club:first')}
    </button>`,
  );
}

/** A round's tables: the latest, or an earlier one to look at or correct. */
export function renderRound(scene: Scene): unknown {
  const { say, desk, cup, isOrganiser } = scene;
  const latest = cup.rounds.length;
  if (!latest)
    return [html`<p class="empty">${say('club:unpaired')}</p>`, isOrganiser ? renderNext(scene) : nothing];
  const n = Math.min(desk.screen.round ?? latest, latest);
  const turn = (to: number) => (): void =>
    desk.show({ round: to < latest ? to : undefined, swapping: undefined });
  const winners = n === latest && wordWinners(say, cup);
  const isCurrent = n === latest && isOrganiser;
  return html`${winners ? html`<p class="winner">${winners}</p>` : nothing}
    <div class="round">
      <div class="pager">
        ${tool(ARROWS.earlier, say('club:earlier'), turn(n - 1), { disabled: n === 1, name: 'earlier' })}
        <h3>${nameRound(say, cup, n)}</h3>
        ${tool(ARROWS.later, say('club:later'), turn(n + 1), { disabled: n === latest, name: 'later' })}
      </div>
      ${n < latest ? nothing : isOrganiser ? renderClockControls(scene) : renderClock(scene)}
    </div>
    ${renderTables(scene, n)} ${renderUnseated(scene, cup.rounds[n - 1], n === latest)}
    ${isCurrent && !desk.screen.swapping && !cup.isEnded ? renderTools(scene) : nothing}
    ${isCurrent ? renderNext(scene) : nothing}
    ${isOrganiser && n < latest ? html`<div class="bar">${button(say('club:toLatest'), turn(latest), { name: 'latest' })}</div>` : nothing}`;
}
