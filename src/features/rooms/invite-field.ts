import { html, type TemplateResult } from 'lit';
import { icon } from '../../table/view/parts/controls.js';
import { ROOM_ICONS } from './icons.js';
import type { RoomScene } from './scene.js';

/** The invite link, and a button that copies it. */
export function renderInviteField({ display: { say }, link, isCopied, actions }: RoomScene): TemplateResult {
  return html`<div class="link">
    <input readonly dir="ltr" aria-label=${say('room.link')} .value=${link} />
    <button type="button" part="button" data-means="copy" @click=${actions.copyLink}>
      ${icon(isCopied ? ROOM_ICONS.done : ROOM_ICONS.copy)} ${say(isCopied ? 'room.copied' : 'room.copy')}
    </button>
  </div>`;
}

/** In two halves, which are easier to read out. */
export function halvesOf(code: string): string[] {
  return [code.slice(0, code.length / 2), code.slice(code.length / 2)];
}
