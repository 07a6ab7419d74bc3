import { browserStorage } from '../../../connect/local/storage-area.js';
import { Kept } from '../../../connect/local/kept.js';
import { readCode } from '../../../connect/remote/address.js';
import type { DevicePlayers } from '../../../connect/remote/device-players.js';
import { ifRefused } from '../../../host/protocol/room-error.js';
import { pageLink, valueIn } from '../../../page/page-link.js';
import { playersOn } from '../../players/device.js';
import { ClubBook, newLink } from './club-book.js';
import { ClubSync } from './club-sync.js';

/** In an address, the club to follow. */
export const CLUB = 'pipworks-club';

const withoutClub = (href: string): string => pageLink(href).replace(new RegExp(`[#?&]${CLUB}=[\\w-]*`), '');

/** The club that a tag shows: the one that this device runs, or one that it follows by its code. */
export class ClubSession {
  readonly book: ClubBook;
  /** Both are there with a server. */
  readonly players?: DevicePlayers;
  readonly sync?: ClubSync;

  readonly #name: string;
  /** The code that was last followed, so that the bare page leads back to it. */
  readonly #followed: Kept<string>;

  /** `name` tells a site's clubs apart. `given` is the code in the tag's attribute. */
  constructor(name: string, server: URL | undefined, given: string, onChange: () => void) {
    const key = `pipworks-club:${name}`;
    const own = new ClubBook(browserStorage, key);
    this.#name = name;
    this.#followed = new Kept(browserStorage, `pipworks-followed:${name}:${server}`, String);
    const asked = readCode(valueIn(location.href, CLUB) ?? given).slice(0, 40);
    const code = asked || (own.link || own.club.evenings.length ? '' : this.#followed.value);
    const isOther = server && code && code !== own.link?.code;
    if (isOther && !given && code !== this.#followed.value) this.#followed.write(code);
    this.book = isOther ? new ClubBook(browserStorage, `${key}:${code}`, newLink(server, code, false)) : own;
    this.players = server && playersOn(server, onChange);
    this.sync = this.players && new ClubSync(this.book, this.players, onChange);
  }

  /** The date that a round's clock goes by. */
  get now(): number {
    return Date.now() + (this.sync?.offset ?? 0);
  }

  /** What the QR code holds. Followers of a page that has no address go to the server's. */
  get address(): string | undefined {
    const { link } = this.book;
    if (!link) return undefined;
    const page = /^https?:/.test(location.href)
      ? withoutClub(location.href)
      : `${link.server}?tool=tournament`;
    return pageLink(page, `${CLUB}=${link.code}`);
  }

  /** On a device with nothing of its own, an organiser who has signed in finds their club. */
  async start(): Promise<void> {
    const { book, sync, players } = this;
    sync?.start();
    const isBare = (): boolean => !book.link && !book.club.evenings.length;
    if (!players?.current || !isBare()) return;
    const code = await sync!.client.call('find', { name: this.#name }).catch(ifRefused);
    if (code && isBare()) this.#link(code);
  }

  /** `organiser` names the player that a device without one is given. @throws RoomError */
  async share(organiser: string): Promise<void> {
    await this.sync!.needPlayer(organiser);
    this.#link(await this.sync!.client.call('share', { name: this.#name }));
  }

  /** The server forgets the club, and this device keeps all of it. @throws RoomError */
  async unshare(): Promise<void> {
    const { link } = this.book;
    if (link?.server === this.players?.server.href)
      await this.sync!.client.call('unshare', { code: link!.code });
    this.book.unlink();
  }

  /** By a link code or a recovery key. @throws RoomError */
  async signIn(code: string): Promise<void> {
    await this.players!.signIn(code);
    await this.start();
  }

  /** The next session is of this device's own club. */
  leave(): void {
    this.#followed.write('');
    history.replaceState(history.state, '', withoutClub(location.href));
  }

  #link(code: string): void {
    this.sync!.wasUnlinked = false;
    this.book.share(newLink(this.players!.server, code, true));
    void this.sync!.wake();
  }
}
