import { CallClient } from '../../../connect/remote/call-client.js';
import type { DevicePlayers } from '../../../connect/remote/device-players.js';
import { LONGEST_NAME } from '../../../engine/seats.js';
import type { ClubCalls } from '../../../host/protocol/club.js';
import { RoomError } from '../../../host/protocol/room-error.js';
import type { ClubBook, Link } from './club-book.js';

const EVERY_MS = 3000;

/** Keeps a shared club in step with its server: it sends what waits in the outbox, in order, and looks for news. */
export class ClubSync {
  /** Why the last try has failed. */
  failure?: RoomError;
  /** Set if the server would not keep the organiser's club, which has gone back to this device alone. */
  wasUnlinked = false;
  /** How far the server's date is ahead of this device's, in milliseconds. */
  offset = 0;

  readonly #book: ClubBook;
  readonly #players: DevicePlayers;
  readonly #onChange: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #isStarted = false;
  #isRunning = false;

  constructor(book: ClubBook, players: DevicePlayers, onChange: () => void) {
    this.#book = book;
    this.#players = players;
    this.#onChange = onChange;
  }

  get client(): CallClient<ClubCalls> {
    return new CallClient('club', this.#players.server, this.#players.current?.secret);
  }

  start(): void {
    this.#isStarted = true;
    void this.wake();
  }

  stop(): void {
    this.#isStarted = false;
    clearTimeout(this.#timer);
  }

  /** A device with no player gets one under this name. @throws RoomError */
  async needPlayer(name: string): Promise<void> {
    if (!this.#players.current)
      await this.#players.create({ name: [...name].slice(0, LONGEST_NAME).join('') });
  }

  readonly wake = async (): Promise<void> => {
    if (this.#isRunning || !this.#isStarted) return;
    this.#isRunning = true;
    clearTimeout(this.#timer);
    const before = [this.#link, this.failure?.code];
    try {
      // Whatever is queued meanwhile goes out in the same run.
      do await this.#step();
      while (this.#link?.outbox.length || this.#link?.wantsName);
      this.failure = undefined;
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.#fail(error);
    } finally {
      this.#isRunning = false;
    }
    if (this.#link !== before[0] || this.failure?.code !== before[1]) this.#onChange();
    // A wrong code is counted against the whole hall's address, so it is not asked for again.
    if (this.#isStarted && this.#link && this.failure?.code !== 'no-club')
      this.#timer = setTimeout(this.wake, EVERY_MS);
  };

  /** A club that is shared through another server is not this page's to reach. */
  get #link(): Link | undefined {
    const { link } = this.#book;
    return link?.server === this.#players.server.href ? link : undefined;
  }

  async #step(): Promise<void> {
    const link = this.#link;
    if (!link || (document.hidden && link.version && !link.outbox.length && !link.wantsName)) return;
    const { code, outbox } = link;
    if (link.wantsName) {
      const name = this.#book.me!;
      await this.needPlayer(name);
      await this.client.call('claim', { code, name });
      await this.#follow();
      if (name === this.#book.me) this.#book.changeLink({ wantsName: false });
    } else {
      await (outbox.length ? this.#send(outbox[0]) : this.#follow());
    }
  }

  /** Another player may be shown other things, so all is fetched afresh for them. */
  #position(): { code: string; since: number; player?: string } {
    const { code, version, player } = this.#book.link ?? { code: '', version: 0 };
    const current = this.#players.current?.id;
    return { code, since: player === current ? version : 0, player: current };
  }

  async #follow(): Promise<void> {
    const { player, ...position } = this.#position();
    const update = await this.client.call('follow', position);
    this.offset = update.now - Date.now();
    this.#book.receive(update, player);
  }

  async #send(sent: Link['outbox'][number]): Promise<void> {
    const { player, ...position } = this.#position();
    // With no player there is nobody to ask as, until somebody signs in.
    if (!player) throw new RoomError('bad-secret');
    const update = await this.client.call('change', { ...position, ...sent }).catch((error: RoomError) => {
      if (error.code !== 'too-large' && error.code !== 'bad-request') throw error;
      return { version: 0, now: 0, refused: 'too-many' as const };
    });
    if (update.refused === 'too-many' || (update.refused && sent.change.type === 'open'))
      return this.#unlink();
    this.#book.receive(update, player, sent);
    this.#onChange();
  }

  #fail(error: RoomError): void {
    this.failure = error;
    if (error.code === 'bad-secret' && this.#players.current)
      this.#players.markRefused(this.#players.current.secret);
    if (error.code === 'no-club' && this.#link?.you.isOrganiser) this.#unlink();
  }

  #unlink(): void {
    this.#book.unlink();
    this.failure = undefined;
    this.wasUnlinked = true;
  }
}
