import { html, nothing, type TemplateResult } from 'lit';
import type { GameListing } from '../../../engine/listings.js';
import type { Piece } from '../../../engine/manifest.js';
import type { Lobby } from '../../../host/protocol/player.js';
import { wordDuration } from '../../players/words.js';
import { sidesOf, titleOf } from '../lists/catalogue.js';
import type { ListedGame } from '../lists/source.js';
import { DAILY_KEY } from '../slots.js';
import { playersAt, renderFace, renderLink, renderName, renderPiece } from './parts.js';
import type { HomeScene } from './scene.js';

/** A longer row shows its two ends. */
const MOST_IN_A_ROW = 5;
const MOST_IN_A_HAND = 12;
const MOST_SIDES = 3;

const isDouble = (piece: Piece): boolean => /^(\d+)-\1$/.test(`${piece}`);

function renderRow(pieces: Piece[]): unknown[] {
  const lying = (some: Piece[]): unknown[] => some.map((piece) => renderPiece(piece, isDouble(piece)));
  if (pieces.length <= MOST_IN_A_ROW) return lying(pieces);
  return [lying(pieces.slice(0, 2)), html`<i>···</i>`, lying(pieces.slice(-2))];
}

export function renderPicture({ pieces }: Pick<GameListing, 'pieces'>): TemplateResult {
  return html`<span class="picture" aria-hidden="true"
    >${pieces.map((piece) => renderPiece(piece, true))}</span
  >`;
}

/** Partners share a plate and a score. */
function renderSide(
  { say }: HomeScene,
  game: Lobby & Partial<Pick<ListedGame, 'scores' | 'turn'>>,
  side: number[],
  place: number,
): unknown {
  const { seats, seat: own, scores, turn } = game;
  const players = playersAt(
    say,
    seats.map((seat) => seat ?? {}),
  );
  const isOwn = !!scores && side.includes(own);
  const others = side.filter((seat) => seat !== own && seats[seat]);
  if (!others.length && !isOwn) return nothing;
  const names = others.map((seat) => renderName(say, players[seat]));
  const ours = others.length ? html`${say('side.us')}<span class="unseen">${names}</span>` : say('you');
  return html`<span class="sitter ${others.includes(turn!) ? 'on-turn' : ''}">
    ${(isOwn && others.length ? side : others).map((seat) => renderFace(players[seat], place))}
    <span class="plate">${isOwn ? ours : names} ${scores ? html`<b>${scores[side[0]]}</b>` : nothing}</span>
  </span>`;
}

function renderSides(scene: HomeScene, game: Lobby, from: number): TemplateResult {
  const sides = sidesOf(game);
  const more = sides.length - 1 - MOST_SIDES;
  return html`<span class="sitters">
    ${sides.map((side, place) => (place < from || place > MOST_SIDES ? nothing : renderSide(scene, game, side, place)))}
    ${more > 0 ? html`<span class="plate">+${more}</span>` : nothing}
  </span>`;
}

function statusOf({ say }: HomeScene, game: ListedGame): string {
  const { yourTurn, turn, seats, dueAt, code } = game;
  const left = dueAt && say('room.left', { time: wordDuration(say, Date.parse(dueAt) - Date.now()) });
  if (!code) return say(game.key === DAILY_KEY ? 'home:daily.one' : 'home:onDevice');
  if (yourTurn) return left || say('home:play');
  const waiting = typeof turn === 'number' && turn !== game.seat && !seats[turn].bot;
  return waiting ? say('home:waiting', playersAt(say, seats)[turn]) : say('home:carryOn');
}

function renderCard(title: string, table: unknown, rack: unknown, status: unknown): TemplateResult {
  return html`<span class="cloth"><b class="name">${title}</b>${table}</span>
    <span class="rack">${rack}<span class="status">${status}</span></span>`;
}

/** A table in small: the others at the far side, the pieces in play, and the player's own at the near edge. */
export function renderGameCard(scene: HomeScene, game: ListedGame): TemplateResult {
  const { say, catalogue, navigation } = scene;
  const { pieces = [], hand = [] } = game;
  const listing = catalogue.listingOf(game);
  const table = html`${renderSides(scene, game, 1)}
    <span class="pieces" aria-hidden="true"
      >${pieces.length || hand.length ? renderRow(pieces) : renderPicture(listing)}</span
    >`;
  const rack = html`${renderSide(scene, game, sidesOf(game)[0], 0)}
    <span class="hand" aria-hidden="true"
      >${hand.slice(0, MOST_IN_A_HAND).map((tile) => renderPiece(tile, true))}</span
    >`;
  const card = renderCard(titleOf(say, listing), table, rack, statusOf(scene, game));
  return html`<li>
    ${renderLink(scene, navigation.toGame(game), game.yourTurn ? 'card yours' : 'card', card)}
  </li>`;
}

export function renderLobbyCard(scene: HomeScene, lobby: Lobby): TemplateResult {
  const { say, catalogue, navigation } = scene;
  const listing = catalogue.listingOf(lobby);
  const free = lobby.seats.filter((seat) => !seat).length;
  const table = html`${renderSides(scene, lobby, 0)}<span class="pieces">${renderPicture(listing)}</span>`;
  const status = free ? say('room.more', { n: free }) : say('home:ready');
  const card = renderCard(titleOf(say, listing), table, nothing, status);
  return html`<li>${renderLink(scene, navigation.toRoom(lobby, lobby.code), 'card', card)}</li>`;
}

/** The line about a game is in English only. */
export function renderListing(scene: HomeScene, listing: GameListing): TemplateResult {
  const { say, navigation } = scene;
  const about = say.lang.startsWith('en') ? html`<small>${listing.about}</small>` : nothing;
  const content = html`${renderPicture(listing)}<span
      ><b class="name">${titleOf(say, listing)}</b> ${about}</span
    >`;
  return html`<li>${renderLink(scene, navigation.toNewGame(listing), 'listing', content)}</li>`;
}
