import type { DevicePlayers, KnownPlayer } from '../../connect/remote/device-players.js';
import { dataOf } from '../../connect/remote/player.js';
import { PlayerClient } from '../../connect/remote/player-client.js';
import { LINK_CODE, type Device } from '../../host/protocol/player.js';
import type { Person } from '../../host/protocol/room.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Params } from '../../locales/speaker.js';
import { download } from '../../page/download.js';
import { isOwnPage } from '../players/device.js';
import { canPush, renewPush, startPush, stopPush } from './push.js';

export interface AccountHost {
  /** Runs it, says what comes of it beside the part of that name, and reads the games afresh. */
  attempt(part: string, work: () => Promise<MessageKey | void>): void;
  tell(part: string, key: MessageKey, params?: Params): void;
  onSignedIn(): void;
  redraw(): void;
}

/** What a player can do about themselves and their devices, and what of that is on show. */
export class Account {
  devices: Device[] = [];
  /** The name and face as they stand in the form. */
  draft?: Person;
  /** What has been typed as a code: a room's, or one to sign in with. */
  code = '';
  linkCode?: string;
  recoveryKey?: string;
  /** What has been asked for once, and is done when it is asked for again. */
  confirming?: string;

  readonly #host: AccountHost;
  #linkTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly players: DevicePlayers,
    host: AccountHost,
  ) {
    this.#host = host;
  }

  get mayPush(): boolean {
    return isOwnPage(this.players.server) && canPush();
  }

  get hasPush(): boolean {
    return this.devices.some(({ isThis, push }) => isThis && push);
  }

  async refresh(): Promise<void> {
    const { client, current } = this.players;
    const known = this.devices.length;
    this.devices = current ? await client.call('devices', {}) : [];
    // The code has been used.
    if (this.devices.length > known) this.linkCode = undefined;
    const own = this.devices.find(({ isThis }) => isThis);
    if (own?.push && this.mayPush && !(await renewPush(client, own.push))) own.push = undefined;
  }

  change(changes: Partial<Pick<Account, 'draft' | 'code' | 'confirming'>>): void {
    Object.assign(this, changes);
    this.#host.redraw();
  }

  save(person: Person): void {
    this.#host.attempt('name', async () => {
      await this.players.rename(person);
      this.draft = undefined;
      return 'home:saved';
    });
  }

  signIn(): void {
    this.#host.attempt('sign-in', async () => {
      await this.players.signIn(this.code);
      this.#startOver();
      this.#host.onSignedIn();
    });
  }

  switchTo(other: KnownPlayer): void {
    this.#host.attempt('others', async () => {
      this.players.keep(other.secret, other);
      this.#startOver();
    });
  }

  merge({ secret }: KnownPlayer): void {
    this.#host.attempt('devices', async () => {
      await this.players.client.call('merge', { other: secret });
      this.players.remove(secret);
      // This device had a secret for each, and needs one.
      const spare = new PlayerClient(this.players.server, secret);
      const own = (await spare.call('devices', {})).find(({ isThis }) => isThis)!;
      await spare.call('removeDevice', { device: own.id });
      return 'home:merged';
    });
  }

  makeLinkCode(): void {
    this.#host.attempt('devices', async () => {
      this.linkCode = await this.players.client.call('linkCode', {});
      clearTimeout(this.#linkTimer);
      this.#linkTimer = setTimeout(() => {
        this.linkCode = undefined;
        this.#host.redraw();
      }, 60_000 * LINK_CODE.minutes);
    });
  }

  removeDevice({ id, isThis }: Device): void {
    this.#host.attempt('devices', async () => {
      await this.players.client.call('removeDevice', { device: id });
      if (isThis) this.#leave();
      this.#host.tell(isThis ? 'top' : 'devices', 'home:removed');
    });
  }

  makeRecoveryKey(): void {
    this.#host.attempt('recovery', async () => {
      this.recoveryKey = await this.players.client.call('recoveryKey', {});
    });
  }

  setPush(isOn: boolean, title: string): void {
    const { client } = this.players;
    this.#host.attempt('push', async () => {
      if (!isOn) return stopPush(client);
      return (await startPush(client, title)) ? 'home:push.on' : 'home:push.blocked';
    });
  }

  downloadData(): void {
    this.#host.attempt('data', async () => {
      const data = await dataOf(this.players.client, (n) =>
        this.#host.tell('data', 'home:data.progress', { n }),
      );
      download('pipworks-player.json', 'application/json', JSON.stringify(data, null, 2));
      return 'home:data.done';
    });
  }

  forget(): void {
    this.#host.attempt('data', async () => {
      await this.players.client.call('forget', {});
      this.#leave();
      this.#host.tell('top', 'home:forgotten');
    });
  }

  #leave(): void {
    this.players.remove(this.players.current!.secret);
    this.players.seats.clear();
    this.#startOver();
  }

  #startOver(): void {
    this.devices = [];
    this.code = '';
    this.draft = this.linkCode = this.recoveryKey = this.confirming = undefined;
  }
}
