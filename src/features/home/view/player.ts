import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { KnownPlayer } from '../../../connect/remote/device-players.js';
import { LONGEST_NAME } from '../../../engine/seats.js';
import { LINK_CODE, type Device } from '../../../host/protocol/player.js';
import type { MessageKey } from '../../../locales/messages.js';
import { download } from '../../../page/download.js';
import { pageLink } from '../../../page/page-link.js';
import { copyText } from '../../../page/sharing.js';
import { button } from '../../../table/view/parts/controls.js';
import * as art from '../../../table/view/seats/faces.js';
import { valueOf } from '../../../table/view/settings/fields.js';
import { portraitField } from '../../../table/view/settings/looks.js';
import { isOwnPage } from '../../players/device.js';
import type { Account } from '../account.js';
import { renderQrCode } from '../../players/qr-code.js';
import { submitting } from '../../../page/submitting.js';
import { LINK } from '../../../connect/remote/address.js';
import { wordDate } from '../../players/words.js';
import { renderFace, renderMessage } from './parts.js';

import { renderCodeField } from '../../players/code-field.js';
import type { HomeScene } from './scene.js';

/** The name of a link code in an address. */

function panel(scene: HomeScene, part: string, title: MessageKey, content: unknown): TemplateResult {
  return html`<section class="paper panel" part="panel" data-panel=${part}>
    <h3>${scene.say(title)}</h3>
    ${content} ${renderMessage(scene, part)}
  </section>`;
}

/** What cannot be undone is asked twice. The second button is in another place than the first, so a double tap is not enough. */
function confirmed(
  { say }: HomeScene,
  account: Account,
  name: string,
  label: MessageKey,
  warning: string,
  run: () => void,
): TemplateResult {
  const isAsked = account.confirming === name;
  const toggle = (): void => account.change({ confirming: isAsked ? undefined : name });
  const yes = (): void => {
    toggle();
    run();
  };
  return html`${button(say(isAsked ? 'room.cancel' : label), toggle, { name })}
  ${
    isAsked
      ? html`<div class="warning">
          <p role="alert">${warning}</p>
          ${button(say(label), yes, { name: 'confirm', look: 'grave' })}
        </div>`
      : nothing
  }`;
}

function renderName(scene: HomeScene, account: Account, current: KnownPlayer): TemplateResult {
  const { say } = scene;
  const { name, face } = account.draft ?? current;
  const player = { name: name.trim() || '?', you: true, face };
  return html`<form @submit=${submitting(() => account.save({ name, face }))}>
    <div class="line">
      <input
        name="name"
        aria-label=${say('room.name')}
        autocomplete="nickname"
        maxlength=${LONGEST_NAME}
        required
        .value=${live(name)}
        @input=${(event: Event) => account.change({ draft: { face, name: valueOf(event) } })}
      />
      <button class="button ${account.draft ? 'primary' : ''}" part="button">${say('room.save')}</button>
    </div>
    ${portraitField({ say, art }, player, (picked) => account.change({ draft: { name, face: picked } }))}
  </form>`;
}

function renderSignIn({ say, screen }: HomeScene, account: Account): TemplateResult {
  return html`<p>${say(screen === 'player-sign-in' ? 'home:signIn.ready' : 'home:signIn.about')}</p>
    <form class="line" @submit=${submitting(() => account.signIn())}>
      ${renderCodeField({ name: 'link', label: say('room.signIn.code'), value: account.code, onInput: (code) => account.change({ code }) })}
      <button class="button ${account.code ? 'primary' : ''}" part="button" data-name="sign-in">
        ${say('room.signIn')}
      </button>
    </form>`;
}

function renderDevice(scene: HomeScene, account: Account, device: Device, hasKey: boolean): TemplateResult {
  const { say } = scene;
  const { id, label, isThis, addedAt, usedAt } = device;
  const dates = say('home:device.dates', { added: wordDate(say, addedAt), used: wordDate(say, usedAt) });
  const hasWayBack = hasKey || account.devices.length > 1;
  const warning = say(
    isThis ? (hasWayBack ? 'home:signOut.warning' : 'home:signOut.last') : 'home:remove.warning',
  );
  return html`<li class="entry">
    <span class="about"
      ><b>${label || say('home:device')}</b> <small>${isThis ? say('home:device.this') : dates}</small></span
    >
    ${confirmed(scene, account, `remove-${id}`, isThis ? 'home:signOut' : 'home:remove', warning, () => account.removeDevice(device))}
  </li>`;
}

function renderDevices(scene: HomeScene, account: Account, hasKey: boolean): TemplateResult {
  const { say } = scene;
  const { linkCode: code } = account;
  const link =
    code &&
    html`<div class="link">
      ${guard([code, say], () => renderQrCode(pageLink(location.href, `${LINK}=${code}`), say('home:link.qr')))}
      <div>
        <p class="code" translate="no" dir="ltr">${code.slice(0, 4)} ${code.slice(4)}</p>
        <p>${say('home:link.about', { n: LINK_CODE.minutes })}</p>
      </div>
    </div>`;
  return html`<ul>
      ${account.devices.map((device) => renderDevice(scene, account, device, hasKey))}
    </ul>
    <div class="buttons">
      ${button(say(code ? 'home:link.again' : 'home:link'), () => account.makeLinkCode(), { name: 'link' })}
    </div>
    <div aria-live="polite">${link}</div>`;
}

function renderRecovery(scene: HomeScene, account: Account, hasKey: boolean): TemplateResult {
  const { say, attempt } = scene;
  const { recoveryKey: key, players } = account;
  const make = (): void => account.makeRecoveryKey();
  if (!key) {
    const action = hasKey
      ? confirmed(scene, account, 'recovery', 'home:recovery.again', say('home:recovery.warning'), make)
      : button(say('home:recovery.make'), make, { primary: true, name: 'recovery' });
    return html`<p>${say(hasKey ? 'home:recovery.has' : 'home:recovery.about')}</p>
      <div class="buttons">${action}</div>`;
  }
  const text = `${say('home:recovery.file', { name: players.current!.name, page: pageLink(location.href) })}\n\n${key}\n`;
  const copy = (event: Event): void => {
    const field = (event.target as Element).closest('section')!.querySelector('textarea');
    attempt('recovery', async () => ((await copyText(key, field)) ? 'home:copied' : undefined));
  };
  return html`<p>${say('home:recovery.keep')}</p>
    <textarea
      class="code key"
      readonly
      rows="2"
      dir="ltr"
      aria-label=${say('home:recovery')}
      .value=${key}
    ></textarea>
    <div class="buttons">
      ${button(say('home:recovery.save'), () => download('pipworks-recovery-key.txt', 'text/plain', text), { primary: true, name: 'save-key' })}
      <button type="button" class="button" part="button" @click=${copy}>${say('room.copy')}</button>
    </div>`;
}

function renderPush({ say }: HomeScene, account: Account): TemplateResult {
  const { mayPush, hasPush } = account;
  if (!mayPush) return html`<p>${say('home:push.cannot')}</p>`;
  const toggle = (): void => account.setPush(!hasPush, say('room.yourTurn'));
  return html`<p>${say(hasPush ? 'home:push.isOn' : 'home:advice.push')}</p>
    <div class="buttons">
      ${button(say(hasPush ? 'home:push.stop' : 'home:push.start'), toggle, { name: 'push' })}
    </div>`;
}

function renderOther(scene: HomeScene, account: Account, other: KnownPlayer, place: number): TemplateResult {
  const { say } = scene;
  const { current } = account.players;
  const warning = current && say('home:merge.warning', { other: other.name, name: current.name });
  return html`<li class="entry">
    ${renderFace(other, place + 1)} <b class="about"><bdi>${other.name}</bdi></b>
    ${button(say('home:switch'), () => account.switchTo(other), { name: 'switch' })}
    ${warning ? confirmed(scene, account, `merge-${other.id}`, 'home:merge', warning, () => account.merge(other)) : nothing}
  </li>`;
}

function renderData(scene: HomeScene, account: Account): TemplateResult {
  const { say } = scene;
  return html`<p>${say('home:data.about')}</p>
    <div class="buttons">
      ${button(say('home:data.download'), () => account.downloadData(), { name: 'data' })}
      ${confirmed(scene, account, 'forget', 'home:forget', say('home:forget.warning'), () => account.forget())}
    </div>`;
}

export function renderPlayer(scene: HomeScene, account: Account, hasRecoveryKey: boolean): TemplateResult {
  const { current, others, server } = account.players;
  const signIn = panel(
    scene,
    'sign-in',
    current ? 'home:signIn.other' : 'room.signIn',
    renderSignIn(scene, account),
  );
  const known = others.length
    ? panel(
        scene,
        'others',
        'home:others',
        html`<p>${scene.say('home:others.about')}</p>
          <ul>
            ${others.map((other, place) => renderOther(scene, account, other, place))}
          </ul>`,
      )
    : nothing;
  if (!current)
    return html`<div class="panels">${signIn} ${known}</div>
      <p class="aside">${scene.say('home:noPlayer')}</p>`;
  if (scene.screen === 'player-sign-in') return html`<div class="panels">${signIn}</div>`;
  return html`<div class="panels">
    ${known} ${panel(scene, 'name', 'room.name', renderName(scene, account, current))}
    ${panel(scene, 'devices', 'home:devices', renderDevices(scene, account, hasRecoveryKey))}
    ${panel(scene, 'recovery', 'home:recovery', renderRecovery(scene, account, hasRecoveryKey))}
    ${isOwnPage(server) ? panel(scene, 'push', 'home:push', renderPush(scene, account)) : nothing} ${signIn}
    ${panel(scene, 'data', 'home:data', renderData(scene, account))}
  </div>`;
}
