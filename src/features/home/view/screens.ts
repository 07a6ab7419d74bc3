import { html, nothing, type TemplateResult } from 'lit';
import type { MessageKey } from '../../../locales/messages.js';
import { button } from '../../../table/view/parts/controls.js';
import type { HomeState } from '../home-state.js';
import { renderDaily, renderShortcuts } from './app-sections.js';
import { renderGames } from './games.js';
import { renderFace } from './parts.js';
import { renderPlayer } from './player.js';
import { renderRecord } from './record.js';
import type { HomeScene, Screen } from './scene.js';

export function renderHeader(scene: HomeScene, { account, turns }: HomeState): TemplateResult {
  const { say, screen, show, navigation } = scene;
  const player = account?.players.current;
  const tab = (name: Screen, label: unknown): TemplateResult =>
    html`<button
      type="button"
      class="tab"
      part="button"
      data-name=${name}
      aria-current=${screen.startsWith(name)}
      @click=${() => show(name)}
    >
      ${label}
    </button>`;
  const count = turns
    ? html`<b class="count">${turns}<span class="unseen">: ${say('room.yourTurn')}</span></b>`
    : nothing;
  return html`<header>
    <h2 class=${navigation.isApp ? 'unseen' : ''}>${say(account ? 'room.friends' : 'home:title.device')}</h2>
    <nav aria-label=${say('home:sections')}>
      ${tab('games', [say('home:tab.games'), count])} ${tab('record', say('home:tab.record'))}
      ${account ? tab('player', player ? html`${renderFace(player)}<bdi>${player.name}</bdi>` : say('room.signIn')) : nothing}
    </nav>
    ${navigation.isApp ? renderShortcuts(scene) : nothing}
  </header>`;
}

/** Where there are results both with friends and on this device, each has a record of its own. */
function renderRecords(scene: HomeScene, { server, device }: HomeState): TemplateResult {
  const { say, screen, show } = scene;
  const [hasOwn, hasShared] = [device, server].map((source) => !!source?.overview.results.length);
  if (!hasOwn || !hasShared) return renderRecord(scene, hasShared ? server! : device, nothing);
  const choose = (label: MessageKey, name: Screen): TemplateResult =>
    button(say(label), () => show(name), { pressed: screen === name });
  const choice = html`<div class="buttons">
    ${choose('home:withFriends', 'record')} ${choose('home:onDevice', 'record-device')}
  </div>`;
  return renderRecord(scene, screen === 'record' ? server! : device, choice);
}

export function renderScreen(scene: HomeScene, state: HomeState): TemplateResult {
  const { account, overviews, server } = state;
  const hasRecoveryKey = server?.profile?.hasRecoveryKey;
  if (scene.screen.startsWith('player') && account) return renderPlayer(scene, account, !!hasRecoveryKey);
  if (scene.screen === 'daily') return renderDaily(scene);
  if (scene.screen.startsWith('record')) return renderRecords(scene, state);
  return renderGames(scene, { overviews, account, hasRecoveryKey });
}
