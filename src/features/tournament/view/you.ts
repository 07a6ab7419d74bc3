import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../table/view/parts/controls.js';
import type { AtTable } from '../../../tournament/changes.js';
import { entrantOf, nameKey, peopleOf } from '../../../tournament/people.js';
import { seatIn, winnersAt } from '../../../tournament/results.js';
import { standingsOf } from '../../../tournament/standings.js';
import type { TournamentRound, TournamentTable } from '../../../tournament/state.js';
import { nameOf } from '../model/exports.js';
import type { Scene } from '../scene.js';
import { renderClock } from './clock.js';
import { renderWayBack } from './ladder.js';
import { isSought, renderSearch } from './tables.js';
import { nameRound, wordScores, wordWinners } from './wording.js';

/** A player's own evening. */

/** Where the player sits in the latest round. */
export function ownTable({
  cup,
  own,
}: Scene): { at: AtTable; table: TournamentTable; side: number } | undefined {
  const round = cup.rounds.at(-1);
  const seat = round && seatIn(round, own);
  if (!seat) return undefined;
  const table = round.tables[seat.table];
  return {
    at: { round: cup.rounds.length, table: seat.table + 1, sides: table.sides },
    table,
    side: seat.side,
  };
}

export function renderNames(scene: Scene): TemplateResult {
  const { say, desk, cup } = scene;
  const names = peopleOf(cup).flat().sort(new Intl.Collator(say.lang).compare);
  return html`${renderSearch(scene, names.length / 3)}
    <div class="people">
      ${names.map((name) => (isSought(scene, name) ? button(html`<bdi>${name}</bdi>`, () => desk.pickName(name), { name: `me-${name}` }) : nothing))}
    </div>`;
}

/** "with Ben, against Cy and Di". */
function wordCompany({ say, desk, cup }: Scene, { sides }: TournamentTable, side: number): string {
  const people = peopleOf(cup);
  const me = nameKey(desk.session.book.me!);
  const namesIn = (entrants: number[]): string[] => entrants.flatMap((entrant) => people[entrant]);
  const [partner] = namesIn(sides[side]).filter((name) => nameKey(name) !== me);
  const names = say.list(namesIn(sides.filter((_, other) => other !== side).flat()));
  return partner ? say('club:you.pair', { partner, names }) : say('club:you.alone', { names });
}

function renderActions(scene: Scene, { at, table, side }: NonNullable<ReturnType<typeof ownTable>>): unknown {
  const { say, desk, cup, evening, own, isOrganiser } = scene;
  const { book } = desk.session;
  const { scores, reported } = table;
  if (scores) return html`<p class="said" role="status">${wordScores(cup, table, scores)}</p>`;
  const keepScore = cup.settings.game
    ? button(say('club:keepScore'), () => desk.show({ isKeepingScore: true }), { primary: true, name: 'pad' })
    : nothing;
  if (entrantOf(peopleOf(cup), book.member.name) !== own && book.link) {
    const isTaken = book.link.claimed.includes(nameKey(book.me!));
    return html`<p class="said">${say(isTaken ? 'club:you.taken' : 'club:you.unclaimed')}</p>
      <div class="buttons">
        ${isTaken ? keepScore : button(say('club:you.claim'), () => desk.pickName(book.me), { primary: true, name: 'claim' })}
      </div>`;
  }
  const enter = (): void => desk.show({ sheet: { type: isOrganiser ? 'result' : 'report', at } });
  if (reported) {
    const answer = (type: 'report' | 'dispute'): boolean =>
      desk.send({ type: 'report', evening: evening.id, report: { type, ...at, scores: reported.scores } });
    const isUnsent = book.link?.outbox.some(({ change }) => change.type === 'report');
    const state = reported.isDisputed
      ? 'disputed'
      : reported.side !== side
        ? 'agree'
        : isUnsent
          ? 'sending'
          : 'reported';
    const answers = [
      button(say('club:confirm'), () => answer('report'), { primary: true, name: 'agree' }),
      button(say('club:you.dispute'), () => answer('dispute') && enter(), { name: 'dispute' }),
    ];
    return html`<p class="said" role="status">
        ${say(`club:you.${state}`, { scores: wordScores(cup, table, reported.scores) })}
      </p>
      <div class="buttons">
        ${state === 'agree' ? answers : button(say('club:you.change'), enter, { name: 'report' })}
      </div>`;
  }
  return html`<div class="buttons">
    ${
      cup.rounds.at(-1)!.isOnline
        ? button(say('club:you.play'), () => desk.enterRoom('seat'), { primary: true, name: 'play' })
        : [keepScore, button(say('pad:report'), enter, { name: 'report' })]
    }
  </div>`;
}

/** "Table 4, with Ben, against Cy and Di", and what there is to do there. */
export function renderSeat(scene: Scene): TemplateResult {
  const { say, cup, own } = scene;
  const seat = ownTable(scene);
  const winners = wordWinners(say, cup);
  const round = cup.rounds.at(-1);
  const why = round?.byes.includes(own)
    ? 'bye'
    : cup.entrants[own].isOut || round?.bracket
      ? 'out'
      : 'waiting';
  const content =
    winners || !seat
      ? html`<p class="where small" role="status">${winners ?? say(`club:you.${why}`)}</p>`
      : html`<p role="status">
            <span class="where">${say('club:table', { n: seat.at.table })}</span>
            <span class="company">${wordCompany(scene, seat.table, seat.side)}</span>
          </p>
          ${renderClock(scene)} ${renderActions(scene, seat)}`;
  return html`<section class="seat" part="card">
    ${round ? html`<h3>${nameRound(say, cup)}</h3>` : nothing}${content}
  </section>`;
}

function renderOwnResult({ say, cup, own }: Scene, round: TournamentRound, n: number): unknown {
  const seat = seatIn(round, own);
  const table = round.tables[seat?.table ?? -1];
  const entry = (outcome: string, text: unknown, scores = ''): TemplateResult =>
    html`<li class="entry">
      <b class="outcome ${outcome}">${say(`club:${outcome}`)}</b><span>${text}</span><b>${scores}</b>
    </li>`;
  if (round.byes.includes(own)) return entry('bye', nameRound(say, cup, n));
  if (!table?.scores) return nothing;
  const { side } = seat!;
  const winners = winnersAt(cup.settings, table);
  const others = table.sides.filter((_, other) => other !== side).map((each) => nameOf(cup, each));
  const scores = table.sides.length > 2 ? [table.scores[side]] : [table.scores[side], table.scores[1 - side]];
  return entry(
    !winners.includes(side) ? 'lost' : winners.length > 1 ? 'drawn' : 'won',
    html`<bdi>${others.join(', ')}</bdi>`,
    scores.join('–'),
  );
}

export function renderYou(scene: Scene): TemplateResult {
  const { say, desk, cup, own } = scene;
  if (own < 0)
    return html`<div class="column">
      <h3 class="ask">${say('club:who')}</h3>
      ${renderNames(scene)}
    </div>`;
  const group = cup.rounds.at(-1)?.bracket ? undefined : cup.entrants[own].group;
  const rows = standingsOf(cup, group);
  const { rank } = rows.find(({ entrant }) => entrant === own)!;
  const results = cup.rounds
    .map((round, index) => renderOwnResult(scene, round, index + 1))
    .filter((each) => each !== nothing);
  return html`<div class="column">
    ${renderSeat(scene)}
    ${
      results.length
        ? html`<section class="paper panel" part="panel">
            <h3>${say('club:you.place', { n: rank, total: rows.length })}</h3>
            <ol>
              ${results}
            </ol>
          </section>`
        : nothing
    }
    <div class="buttons tools">
      ${renderWayBack(scene)}
      ${button(say('club:notMe', { name: desk.session.book.me }), () => desk.show({ sheet: { type: 'name' }, search: '' }), { name: 'not-me' })}
    </div>
  </div>`;
}
