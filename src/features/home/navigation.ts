import { archivedSave } from '../../connect/local/archive.js';
import { INVITE, readCode } from '../../connect/remote/address.js';
import type { DevicePlayers } from '../../connect/remote/device-players.js';
import type { SavedGame } from '../../engine/game.js';
import type { GameListing } from '../../engine/listings.js';
import type { Lobby } from '../../host/protocol/player.js';
import { pageLink, showLink } from '../../page/page-link.js';
import { isOwnPage } from '../players/device.js';
import { invitedTo } from '../rooms/session/invite-link.js';
import { loadTable, type Catalogue } from './games/catalogue.js';
import type { ListedGame } from './games/source.js';

/** Where a card or a row leads: to an address, or else to something on this page. */
export type Destination = string | (() => Promise<void>);

/** A table that has taken the place of the lists. */
export interface OpenTable {
  listing: GameListing;
  element: HTMLElement;
  /** Whether the address has led to it, and so leads away from it. */
  isInAddress: boolean;
}

const STORAGE_KEY = 'home';

/** Opens games. The server's own page has a page for each, and on any other page the table opens inside the tag. */
export class Navigation {
  table?: OpenTable;

  readonly #catalogue: Catalogue;
  readonly #players?: DevicePlayers;

  constructor(catalogue: Catalogue, players: DevicePlayers | undefined) {
    this.#catalogue = catalogue;
    this.#players = players;
  }

  toNewGame(listing: GameListing): Destination {
    if (this.#isOwnPage) return `?game=${listing.path}#${INVITE}`;
    return async () => {
      await this.#open(listing, !!this.#players);
      if (this.#players) location.assign(pageLink(location.href, INVITE));
    };
  }

  /** A room or, by a game's id, its review. */
  toRoom(game: Pick<Lobby, 'ruleset' | 'options'>, code: string): string {
    const { path, tag } = this.#catalogue.listingOf(game);
    const invite = `${INVITE}=${code}`;
    if (this.#isOwnPage) return `?game=${path}#${invite}`;
    return tag ? pageLink(location.href, invite) : `${this.#players!.server}?game=${path}#${invite}`;
  }

  toGame(game: ListedGame): Destination | undefined {
    const listing = this.#catalogue.listingOf(game);
    if (game.code) return this.toRoom(game, game.endedAt && !game.ended ? game.id : game.code);
    if (!game.page) return listing.tag ? () => this.#review(listing, game.id) : undefined;
    const page = pageLink(game.page);
    if (page === pageLink(location.href)) return () => this.#resume(listing, game);
    return page.startsWith(`${location.origin}/`) ? page : undefined;
  }

  /** @throws RoomError if there is no such room. */
  async join(text: string): Promise<void> {
    const found = await this.#players!.client.call('find', { code: readCode(text) });
    location.assign(this.toRoom(found, found.code));
  }

  /** Opens the room that the address names. @throws RoomError */
  async followAddress(): Promise<void> {
    const code = this.#players && invitedTo();
    if (code === undefined && this.table?.isInAddress) this.table = undefined;
    if (!code) return;
    const found = await this.#players!.client.call('find', { code });
    const listing = this.#catalogue.listingOf(found);
    if (code !== invitedTo()) return;
    if (this.#isOwnPage || !listing.tag) return location.replace(this.toRoom(found, found.code));
    // A table of the page's own follows the invite by itself, and so does one that is open here.
    const isTaken =
      document.querySelector(`${listing.tag}[server]`) || this.table?.listing.tag === listing.tag;
    if (!isTaken) await this.#open(listing, true);
  }

  closeTable(): void {
    if (this.table?.isInAddress) showLink();
    this.table = undefined;
  }

  get #isOwnPage(): boolean {
    return isOwnPage(this.#players?.server);
  }

  /** The tag is there to keep a record, so its tables store their games. */
  async #open(listing: GameListing, hasServer: boolean): Promise<void> {
    await this.#show(listing, hasServer, (element) => {
      if (listing.variant) element.setAttribute('variant', listing.variant);
      if (hasServer) element.setAttribute('server', this.#players!.server.href);
      element.setAttribute('storage-key', STORAGE_KEY);
    });
  }

  async #resume(listing: GameListing, game: ListedGame): Promise<void> {
    const own = document.querySelector(`${listing.tag}[storage-key]`);
    if (own && game.key !== STORAGE_KEY) own.scrollIntoView();
    else await this.#open(listing, false);
  }

  async #review(listing: GameListing, id: string): Promise<void> {
    const saved = await archivedSave(id);
    await this.#show(listing, false, (element) =>
      (element as HTMLElement & { load(saved?: SavedGame): void }).load(saved),
    );
  }

  async #show(
    listing: GameListing,
    isInAddress: boolean,
    setUp: (element: HTMLElement) => void,
  ): Promise<void> {
    await loadTable(listing.tag);
    const element = document.createElement(listing.tag);
    setUp(element);
    this.table = { listing, element, isInAddress };
  }
}
