import { html, nothing, type TemplateResult } from 'lit';
import type { Piece } from '../../../engine/manifest.js';
import type { PlayedSeat } from '../../../host/protocol/player.js';
import type { Say } from '../../../locales/speaker.js';
import { initialOf } from '../../../table/model/names.js';
import { namePlayers } from '../../../table/model/players.js';
import type { Player } from '../../../table/model/scene.js';
import { icon, ICONS } from '../../../table/view/parts/controls.js';
import { portrait } from '../../../table/view/seats/faces.js';
import { wordName } from '../../players/words.js';
import type { Destination } from '../navigation.js';
import type { HomeScene } from './scene.js';

/** Each seat by the name and the face that it has at the table. */
export function playersAt(say: Say, seats: PlayedSeat[]): Player[] {
  const company = seats.map(({ face }) => (face === undefined ? {} : { face }));
  const named = seats.map((seat) => ({ ...seat, name: seat.name && wordName(say, seat.name) }));
  return namePlayers(named, { say, displayOptions: { noFaces: false }, preferences: {}, company });
}

export function renderFace(
  { name, face, bot }: Pick<Player, 'name' | 'face' | 'bot'>,
  side = 0,
): TemplateResult {
  const drawn = face === undefined ? (bot ? icon(ICONS.bot) : initialOf(name)) : portrait(face);
  return html`<span class="face side-${side % 4}" aria-hidden="true">${drawn}</span>`;
}

export function renderName(say: Say, { name, bot }: Pick<Player, 'name' | 'bot'>): TemplateResult {
  return html`<bdi>${name}</bdi
    >${bot ? html`${icon(ICONS.bot)}<span class="unseen">(${say('bot')})</span>` : nothing}`;
}

export function renderPiece(piece: Piece, isUpright: boolean): TemplateResult {
  return typeof piece === 'number'
    ? html`<pipworks-die value=${piece}></pipworks-die>`
    : html`<pipworks-tile ?upright=${isUpright} tile=${piece}></pipworks-tile>`;
}

/** A link where it has an address, and else a button. Without a destination it is neither. */
export function renderLink(
  scene: HomeScene,
  to: Destination | undefined,
  look: string,
  content: unknown,
): TemplateResult {
  if (typeof to === 'string') return html`<a class=${look} part="card" href=${to}>${content}</a>`;
  if (!to) return html`<div class=${look} part="card">${content}</div>`;
  return html`<button type="button" class=${look} part="card" @click=${() => scene.attempt('top', to)}>
    ${content}
  </button>`;
}

/** It is always there, so that a screen reader hears it change. */
export function renderMessage({ message }: HomeScene, part: string): TemplateResult {
  const own = message?.part === part ? message : undefined;
  return html`<p class=${own ? (own.isProblem ? 'message problem' : 'message') : 'unseen'} role="status">
    ${own?.text}
  </p>`;
}

export function renderSection(title: unknown, content: unknown, look = ''): TemplateResult {
  return html`<section class=${look}>
    <h3>${title}</h3>
    ${content}
  </section>`;
}
