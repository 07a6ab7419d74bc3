import { html, nothing, type TemplateResult } from 'lit';
import { readCode } from '../../../connect/remote/address.js';
import { LINK_CODE, RECOVERY_KEY_LENGTH } from '../../../host/protocol/player.js';
import type { MessageKey } from '../../../locales/messages.js';
import { button } from '../../../table/view/parts/controls.js';
import type { Account } from '../account.js';
import type { Overview } from '../lists/source.js';
import { renderDaily, renderTools } from './app-sections.js';
import { renderGameCard, renderListing, renderLobbyCard } from './cards.js';
import { submitting } from '../../../page/submitting.js';
import { renderMessage, renderSection } from './parts.js';
import { renderResult } from './record.js';
import { renderCodeField } from '../../players/code-field.js';
import type { HomeScene } from './scene.js';

/** A game over days may have ended while the player was away. Older results are in the record. */
const LATEST = { results: 3, ms: 3 * 86_400_000 };

interface Games {
  /** The server's first, if there is one. */
  overviews: Overview[];
  account?: Account;
  hasRecoveryKey?: boolean;
}

/** The field is left as it was typed, whatever comes of it. */
function renderJoin(scene: HomeScene, account: Account): TemplateResult {
  const { say, navigation, attempt } = scene;
  const join = (): void => {
    const { code } = account;
    const isForSigningIn = [LINK_CODE.length, RECOVERY_KEY_LENGTH].includes(readCode(code).length);
    if (isForSigningIn) scene.show('player-sign-in');
    else attempt('join', () => navigation.join(code));
  };
  return html`<div class="join">
    <form class="line" @submit=${submitting(join)}>
      ${renderCodeField({ name: 'code', label: say('room.code'), value: account.code, onInput: (code) => account.change({ code }) })}
      <button class="button" part="button">${say('room.join')}</button>
    </form>
    ${renderMessage(scene, 'join')}
  </div>`;
}

/** One thing at a time that would serve this player. */
function renderAdvice(scene: HomeScene, { overviews: [own], account, hasRecoveryKey }: Games): unknown {
  const { say, show } = scene;
  const advice = (text: MessageKey, label: MessageKey, run: () => void): TemplateResult =>
    html`<div class="advice">
      <p>${say(text)}</p>
      ${button(say(label), run, { name: 'advice' })}
    </div>`;
  if (!account?.players.current) return nothing;
  const isOverDays = [...own.underWay, ...own.lobbies].some(({ pace }) => pace === 'days');
  if (isOverDays && account.mayPush && !account.hasPush && Notification.permission !== 'denied')
    return advice('home:advice.push', 'home:push.start', () => account.setPush(true, say('room.yourTurn')));
  if (hasRecoveryKey !== false || !(own.underWay.length || own.results.length)) return nothing;
  return advice('home:advice.recovery', 'home:recovery.make', () => {
    show('player');
    account.makeRecoveryKey();
  });
}

export function renderGames(scene: HomeScene, games: Games): TemplateResult {
  const { say, catalogue } = scene;
  const { overviews, account } = games;
  const underWay = overviews.flatMap((each) => each.underWay);
  const byDeadline = underWay
    .filter(({ yourTurn }) => yourTurn)
    .sort((a, b) => (a.dueAt ?? 'z').localeCompare(b.dueAt ?? 'z'));
  const yours = byDeadline.map((game) => renderGameCard(scene, game));
  const others = underWay.filter(({ yourTurn }) => !yourTurn).map((game) => renderGameCard(scene, game));
  const lobbies = overviews.flatMap((each) => each.lobbies).map((lobby) => renderLobbyCard(scene, lobby));
  const results = overviews
    .flatMap((each) => each.results)
    .sort((a, b) => b.endedAt!.localeCompare(a.endedAt!))
    .filter(({ endedAt }) => Date.now() - Date.parse(endedAt!) < LATEST.ms)
    .slice(0, LATEST.results)
    .map((game) => renderResult(scene, game));
  const section = (title: MessageKey, items: unknown[], look: string): unknown =>
    items.length
      ? renderSection(
          say(title),
          html`<ul class=${look}>
            ${items}
          </ul>`,
        )
      : nothing;
  return html`${section('room.yourTurn', yours, 'cards')}
    ${section('home:underWay', [...others, ...lobbies], 'cards')} ${renderAdvice(scene, games)}
    ${renderMessage(scene, 'push')} ${section('home:latest', results, 'paper')}
    <section>
      <div class="heading">
        <div>
          <h3>${say('home:start')}</h3>
          <p>${say(scene.navigation.hasRooms ? 'home:start.about' : 'home:start.alone')}</p>
        </div>
        ${account && scene.navigation.hasRooms ? renderJoin(scene, account) : nothing}
      </div>
      <ul class="listings">
        ${catalogue.listings.map((listing) => renderListing(scene, listing))}
      </ul>
    </section>
    ${scene.navigation.isApp ? [renderDaily(scene), renderTools(scene)] : nothing}`;
}
