import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../table/view/parts/controls.js';
import { checkbox } from '../../../table/view/settings/fields.js';
import type { Evening } from '../../../tournament/club.js';
import { nameKey, peopleOf } from '../../../tournament/people.js';
import { wordDate } from '../../players/words.js';
import { downloadClub } from '../model/exports.js';
import type { Scene } from '../scene.js';
import { renderFileButton } from './start.js';
import { isSought, renderSearch } from './tables.js';
import { nameCup } from './wording.js';

/** The list of entrants, and what is needed less often. */

export function renderEntrants(scene: Scene): TemplateResult {
  const { say, desk, cup } = scene;
  const claimed = desk.session.book.link?.claimed ?? [];
  const people = peopleOf(cup);
  const line = ({ name, isOut }: (typeof cup.entrants)[number], entrant: number): unknown => {
    const phones = people[entrant].filter((person) => claimed.includes(nameKey(person))).length;
    const notes = [isOut && say('club:left'), phones && say('club:phones.count', { n: phones })].filter(
      Boolean,
    );
    if (!isSought(scene, name)) return nothing;
    return html`<li>
      <button
        type="button"
        class="entry"
        data-name="entrant-${entrant}"
        @click=${() => desk.show({ sheet: { type: 'entrant', entrant } })}
      >
        <span><bdi>${name}</bdi></span> <small>${notes.join(' · ')}</small>
      </button>
    </li>`;
  };
  return html`<div class="column">
    <p class="about">${say('club:entrants.about')}</p>
    ${renderSearch(scene, cup.entrants.length / 2)}
    <ol class="paper panel" part="panel">
      ${cup.entrants.map(line)}
    </ol>
    <div class="bar">
      ${button(say('club:add'), () => desk.show({ sheet: { type: 'entrant' } }), { primary: true, name: 'add' })}
    </div>
  </div>`;
}

const panel = (title: string, about: string, ...buttons: unknown[]): TemplateResult =>
  html`<section class="paper panel" part="panel">
    <h3>${title}</h3>
    ${about ? html`<p class="soft">${about}</p>` : nothing}
    <div class="buttons">${buttons}</div>
  </section>`;

function renderEvenings({ say, desk, evening: shown }: Scene): TemplateResult {
  const { club } = desk.session.book;
  const line = (evening: Evening): TemplateResult =>
    html`<li>
      <button
        type="button"
        class="entry"
        aria-current=${evening === shown}
        @click=${() => desk.show({ evening: evening.id, tab: 'tables', round: undefined })}
      >
        <span><bdi>${nameCup(say, evening.cup)}</bdi></span>
        <small
          >${wordDate(say, evening.startedAt)}${evening.isUnrated ? ` · ${say('club:unrated')}` : ''}</small
        >
      </button>
    </li>`;
  return html`<section class="paper panel" part="panel">
    <h3>${say('club:evenings')}</h3>
    <ol>
      ${club.evenings.toReversed().map(line)}
    </ol>
    <div class="buttons">
      ${button(say('club:new'), desk.planNext, { name: 'new' })}
      ${renderFileButton(say('club:file.open'), desk)}
      ${button(say('club:file.all'), () => downloadClub(club), { name: 'download-all' })}
    </div>
  </section>`;
}

function renderThisEvening({ say, desk, evening, cup }: Scene): TemplateResult {
  const remove = (): void => {
    const run = (): boolean => desk.send({ type: 'delete', evening: evening.id });
    desk.show({
      sheet: {
        type: 'confirm',
        question: say('club:delete.ask', { name: nameCup(say, cup) }),
        label: say('club:delete'),
        run,
      },
    });
  };
  return html`<section class="paper panel" part="panel">
    <h3>${say('club:tonight')}</h3>
    <p class="soft">${say('club:saved')}</p>
    <div class="buttons">
      ${button(say('club:file.save'), () => downloadClub(desk.session.book.club, evening), { name: 'download' })}
      ${button(say('club:settings'), () => desk.show({ sheet: { type: 'settings' } }), { name: 'settings' })}
      ${button(say(cup.isEnded ? 'club:resume' : 'club:end'), () => desk.change({ type: 'end', isEnded: !cup.isEnded }) && desk.show({ tab: cup.isEnded ? 'tables' : 'standings', isLadder: false }), { name: 'end' })}
      ${button(say('club:delete'), remove, { name: 'delete' })}
    </div>
    ${checkbox(say('club:rated'), !evening.isUnrated, (isRated) => desk.send({ type: 'rate', evening: evening.id, isRated }))}
  </section>`;
}

export function renderMore(scene: Scene): TemplateResult {
  const { say, desk, isOrganiser, own } = scene;
  const { session } = desk;
  const share = (): unknown =>
    desk.attempt(async () => {
      if (!session.book.link) await session.share(say('club:organiser'));
      desk.show({ sheet: { type: 'share' } });
    });
  const leave = (): void => {
    session.leave();
    desk.host.reopen();
  };
  const pickName = (): void => desk.show({ sheet: { type: 'name' }, search: '' });
  const phones = panel(
    say('club:phones'),
    say('club:phones.about'),
    button(say(session.book.link ? 'club:phones.show' : 'club:phones.start'), share, {
      primary: true,
      name: 'share',
    }),
    isOrganiser && session.book.link
      ? button(own < 0 ? say('club:playToo') : say('club:notMe', { name: session.book.me }), pickName, {
          name: 'play-too',
        })
      : nothing,
  );
  const waysIn = [
    button(say('club:signIn'), () => desk.show({ sheet: { type: 'signIn' } }), { name: 'sign-in' }),
    button(say('club:leave'), leave, { name: 'leave' }),
  ];
  return html`<div class="panels">
    ${session.players || session.book.link ? phones : nothing}
    ${panel(
      say('club:wall'),
      say('club:wall.about'),
      button(say('club:wall.show'), () => desk.show({ isWall: true }), { name: 'wall' }),
    )}
    ${isOrganiser ? [renderThisEvening(scene), renderEvenings(scene)] : panel(say('club:organiser'), '', waysIn)}
  </div>`;
}
