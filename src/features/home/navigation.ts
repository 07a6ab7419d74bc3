import { archivedSave } from '../../connect/local/archive.js';
import { INVITE, readCode } from '../../connect/remote/address.js';
import type { DevicePlayers } from '../../connect/remote/device-players.js';
import type { GameListing } from '../../engine/listings.js';
import type { Lobby } from '../../host/protocol/player.js';
import { pageLink, showLink, valueIn } from '../../page/page-link.js';
import { readStudyLink } from '../coach/study/link.js';
import { invitedTo } from '../rooms/session/invite-link.js';
import { tableInSlot, tableWith, tableWithLesson, type InnerTable } from './inner-table.js';
import { canLoadTable, type Catalogue } from './lists/catalogue.js';
import type { DeviceGames } from './lists/device-games.js';
import type { ListedGame } from './lists/source.js';
import { addressOfSlot, freeSlot, pathOf, slotOf } from './slots.js';

/** Where a card or a row leads: to an address, or else to something on this page. */
export type Destination = string | (() => Promise<void>);

/** In an address, it names a game on this device: by its slot, or by its id once it is over. */
const STORED = 'pipworks-game';

/**
 * Opens games. The app has a page for each, and on any other page the table opens inside the tag. The address says
 * which, so Back and a reload work.
 */
export class Navigation {
  /** It has taken the place of the lists. */
  table?: InnerTable;
  /** Whether the tag is the app's front page. */
  readonly isApp: boolean;
  /** While the server cannot be reached, the app's games are against bots. */
  isCutOff = false;

  readonly #catalogue: Catalogue;
  readonly #device: DeviceGames;
  readonly #players?: DevicePlayers;
  /** One step through the history is told twice. */
  #following?: string;

  constructor(catalogue: Catalogue, device: DeviceGames, players: DevicePlayers | undefined, isApp: boolean) {
    this.isApp = isApp;
    this.#catalogue = catalogue;
    this.#device = device;
    this.#players = players;
  }

  toNewGame(listing: GameListing): Destination {
    // A room is stored on its server, and leaves the slot's own game as it is.
    if (this.isApp && this.hasRooms)
      return `${addressOfSlot(freeSlot(listing, this.#device.keysWithout(listing.variant)))}#${INVITE}`;
    if (this.isApp) return addressOfSlot(this.#freeSlot(listing));
    return async () => {
      const slot = this.#freeSlot(listing);
      const table = await tableInSlot(listing, slot, true, this.#players?.server);
      history.pushState(history.state, '');
      showLink(this.#players ? INVITE : `${STORED}=${slot}`);
      this.table = table;
    };
  }

  /** A room or, by a game's id, its review. */
  toRoom(game: Pick<Lobby, 'ruleset' | 'options'>, code: string): string {
    const { path, tag } = this.#catalogue.listingOf(game);
    const invite = `${INVITE}=${code}`;
    if (this.isApp) return `?game=${path}#${invite}`;
    return tag ? pageLink(location.href, invite) : `${this.#players!.server}?game=${path}#${invite}`;
  }

  toGame(game: ListedGame): Destination | undefined {
    if (game.code) return this.toRoom(game, game.endedAt && !game.ended ? game.id : game.code);
    const { tag } = this.#catalogue.listingOf(game);
    const stored = game.page ? slotOf(game.key) : game.id;
    if (stored && game.page && this.isApp) return addressOfSlot(stored);
    if (stored) return canLoadTable(tag) ? pageLink(location.href, `${STORED}=${stored}`) : undefined;
    const page = pageLink(game.page!);
    if (page !== pageLink(location.href)) return page.startsWith(`${location.origin}/`) ? page : undefined;
    return async () => document.querySelector(`${tag}[storage-key]`)?.scrollIntoView();
  }

  /** Back leads to the record again. */
  async openLesson(listing: GameListing, lesson: string): Promise<void> {
    const table = await tableWithLesson(listing, lesson);
    history.pushState(history.state, '');
    this.table = table;
  }

  /** @throws RoomError if there is no such room. */
  async join(text: string): Promise<void> {
    const found = await this.#players!.client.call('find', { code: readCode(text) });
    location.assign(this.toRoom(found, found.code));
  }

  /** Opens what the address names, and closes the table if it names nothing. @throws RoomError */
  async followAddress(): Promise<void> {
    const { href } = location;
    const [stored, code] = [valueIn(href, STORED), this.#players && invitedTo()];
    if (code === '' || href === this.#following) return;
    this.#following = href;
    try {
      const table = await (stored
        ? this.#tableOfStored(stored)
        : code
          ? this.#tableOfRoom(code)
          : this.#tableOfStudy(href));
      if (href === location.href) this.table = table;
    } finally {
      this.#following = undefined;
    }
  }

  closeTable(): void {
    showLink();
    this.table = undefined;
  }

  get hasRooms(): boolean {
    return !!this.#players && !(this.isApp && (this.isCutOff || !navigator.onLine));
  }

  #freeSlot(listing: GameListing): string {
    const underWay = this.#device.overview.underWay.map(({ key }) => key);
    return freeSlot(listing, [...underWay, ...this.#device.keysWithout(listing.variant)]);
  }

  async #tableOfStored(name: string): Promise<InnerTable | undefined> {
    const inSlot = this.#catalogue.listings.find(({ path }) => path === pathOf(name));
    if (inSlot) return tableInSlot(inSlot, name, false);
    const saved = await archivedSave(name);
    if (!saved) return undefined;
    const listing = this.#catalogue.listingOf(saved);
    return tableWith(listing, name, saved, () => {
      const slot = this.#freeSlot(listing);
      showLink(`${STORED}=${slot}`);
      return slot;
    });
  }

  /** The table follows the link by itself, as does one of the page's own. */
  async #tableOfStudy(href: string): Promise<InnerTable | undefined> {
    const link = readStudyLink(href);
    const listings = this.#catalogue.listings.filter(
      ({ tag }) => typeof link === 'object' && tag === link.tag && canLoadTable(tag),
    );
    if (typeof link !== 'object' || !listings.length || document.querySelector(link.tag)) return undefined;
    const listing = listings.find(({ variant }) => variant === link.attributes.variant) ?? listings[0];
    return tableInSlot(listing, this.#freeSlot(listing), false);
  }

  async #tableOfRoom(code: string): Promise<InnerTable | undefined> {
    const { client, server } = this.#players!;
    const found = await client.call('find', { code });
    const listing = this.#catalogue.listingOf(found);
    if (this.isApp || !listing.tag) return void location.replace(this.toRoom(found, found.code));
    // A table of the page's own follows the invite by itself, and so does one that is open here.
    if (document.querySelector(`${listing.tag}[server]`)) return undefined;
    if (this.table?.element.matches(`${listing.tag}[server]`)) return this.table;
    return tableInSlot(listing, this.#freeSlot(listing), false, server);
  }
}
