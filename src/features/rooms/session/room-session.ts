import type { Problem, Send } from '../../../connect/connection.js';
import type { ConnectionSwitch } from '../../../connect/connection-switch.js';
import { readCode, readServer } from '../../../connect/remote/address.js';
import type { DevicePlayers } from '../../../connect/remote/device-players.js';
import { PastGame } from '../../../connect/remote/past-game.js';
import type { SeatTokenStore } from '../../../connect/remote/seat-token-store.js';
import { isGameId } from '../../../host/protocol/player.js';
import type { Person, Rules } from '../../../host/protocol/room.js';
import type { JoinTarget } from '../../../connect/remote/room-client.js';
import { isRoomClosed, RoomError } from '../../../host/protocol/room-error.js';
import { refuse, type SetupError } from '../../../engine/errors.js';
import { checkIntact } from '../../../text/checks.js';
import { normalise, readFreeText } from '../../../text/typed.js';
import type { View } from '../../../engine/view.js';
import { playersOn, tableKey } from '../../players/device.js';
import { ServerWatch } from './server-watch.js';
import { invitedTo, showInAddress } from './invite-link.js';
import { ActiveRoom, type ActiveRoomListener } from './active-room.js';

/** Why a room was entered. What the player did not ask for fails quietly. */
export type EntryReason = 'asked' | 'invited' | 'remembered' | 'standing' | 'rematch';

interface SessionHost extends Omit<ActiveRoomListener, 'onEnter' | 'publish'> {
  ruleset: string;
  /** The rules that the tag's attributes ask for. */
  rules(): Rules;
  onEnter(reason: EntryReason): void;
  /** With `willRetry`, the table goes in by itself once the server answers. */
  onFailure(error: RoomError, reason: EntryReason, target: JoinTarget, willRetry: boolean): void;
  /** A finished game has been put on show. */
  onPastGame(): void;
  /** The address asks for a new room. */
  onNewRoomLink(): void;
  onStorageFailure(): void;
}

/** Of several tables on a page, one follows an invite. */
const claimed = new Set<string>();

/** Takes a table into rooms and out of them: by its attributes, by the page's address, or as the player asks. */
export class RoomSession {
  /** Both are there while `server` is good. */
  server?: URL;
  players?: DevicePlayers;
  /** The name of the page's standing table. */
  standing = '';
  active?: ActiveRoom;
  /** A finished game that is on show, in place of a room. */
  past?: PastGame;

  readonly #connections: ConnectionSwitch<View>;
  readonly #host: SessionHost;
  readonly #watch = new ServerWatch();
  /** Stands for what is awaited on the way in. If that is given up meanwhile, it leads nowhere. */
  #preparing?: object;
  #claim?: string;
  /** Stands for this table in storage. */
  #table = '';

  constructor(connections: ConnectionSwitch<View>, host: SessionHost) {
    this.#connections = connections;
    this.#host = host;
  }

  get seatTokens(): SeatTokenStore | undefined {
    return this.players?.seats;
  }

  /** Whether it is on its way into a room. */
  get isBusy(): boolean {
    return !!this.#preparing || (!!this.active && !this.active.room);
  }

  /** The code of the room that this table was last in. */
  get lastRoom(): string | undefined {
    return this.seatTokens?.lastRoomOf(this.#table)?.code;
  }

  /** What the token and the arrangements for the present room are kept under. */
  get roomKey(): string | undefined {
    const { active } = this;
    return active?.room && (this.#roomKeyOf(active.target) ?? active.room.code);
  }

  /** Starts over with these attributes. */
  open(server: unknown, room: unknown): void {
    this.close();
    this.server = this.players = undefined;
    this.standing = readFreeText(String(room || ''));
    this.#table = tableKey(this.#host.ruleset);
    try {
      checkIntact('room', this.standing);
      if (readFreeText(String(server || ''))) this.server = readServer(server, document.baseURI);
      else if (this.standing) refuse('room', this.standing, 'it needs a server too', 'conflict');
    } catch (error) {
      this.#report(error as SetupError, true);
    }
    this.players = this.server && playersOn(this.server, this.#host.onStorageFailure);
    const last = this.seatTokens?.lastRoomOf(this.#table);
    if (this.seatTokens && !this.followAddress()) {
      if (this.standing) this.joinStanding();
      else if (last?.isCurrent) this.join(last.code, 'remembered');
    }
    if (!this.isBusy) this.#connections.leadTo();
  }

  /** Returns whether the address had anything to follow. */
  followAddress(): boolean {
    const code = this.server && invitedTo();
    if (code && code !== this.active?.room?.code) this.join(code, 'invited');
    if (code !== '' || this.standing) return !!code;
    this.#host.onNewRoomLink();
    return true;
  }

  async create(person: Person, rules: Rules): Promise<void> {
    if (!(await this.#prepare(this.players!.sitAs(person)))) return;
    this.#enter({ type: 'create', ruleset: this.#host.ruleset, rules, person }, 'asked');
  }

  join(text: string, reason: EntryReason): void {
    const code = readCode(text).slice(0, 40);
    if (claimed.has(this.#claimOn(code)) && this.#claim !== this.#claimOn(code) && reason !== 'asked') return;
    const target = { type: 'enter', code, ruleset: this.#host.ruleset } as const;
    if (isGameId(code)) void this.#openGame(target, reason);
    else this.#enter(target, reason);
    this.#claimRoom(code);
  }

  joinStanding(): void {
    const { ruleset } = this.#host;
    this.#enter(
      { type: 'visit', name: this.standing.slice(0, 100), ruleset, rules: this.#host.rules() },
      'standing',
    );
  }

  /** The token is stored first, as the answer may never come. */
  async sit(person: Person, seat?: number): Promise<void> {
    const active = this.active!;
    const { client, room } = active;
    await this.players!.sitAs(person, room!.seats[room!.seat ?? -1]?.name);
    if (active !== this.active) return;
    const secret = this.players!.current?.secret;
    if (secret && !client.secret) await client.identify(secret);
    this.seatTokens!.keepSeat(this.roomKey!, client, person);
    await active.ask({ type: 'sit', person, seat });
  }

  /** By a link code or a recovery key. The room is entered again, as that player. @throws RoomError */
  async signIn(code: string): Promise<void> {
    const { active } = this;
    await this.players!.signIn(code);
    if (active && active === this.active) this.#enter(active.target, 'asked');
  }

  /** Back to the page's own game. A seat in a game that is being played is kept. */
  leave(): void {
    const room = this.active?.room;
    const keepsSeat = room?.isPlaying && room.seat !== null;
    if (room && !room.isStanding)
      this.seatTokens!.keepLastRoom(
        this.#table,
        keepsSeat ? { code: room.code, isCurrent: false } : undefined,
      );
    // Whoever turns down the way to a room has chosen the page's own game, after a reload too.
    const { lastRoom } = this;
    if (!room && lastRoom) this.seatTokens!.keepLastRoom(this.#table, { code: lastRoom, isCurrent: false });
    this.close();
    showInAddress();
    this.#connections.leadTo();
  }

  /** Closes the connection, and forgets nothing. */
  close(): void {
    const { active } = this;
    this.active = this.past = this.#preparing = undefined;
    this.#watch.stop();
    active?.close();
    claimed.delete(this.#claim!);
    this.#claim = undefined;
    this.#host.onChange();
  }

  /** Resolves to whether it is still wanted. */
  async #prepare(work: Promise<unknown>): Promise<boolean> {
    const preparing = {};
    this.close();
    this.#preparing = preparing;
    await work;
    return this.#preparing === preparing;
  }

  /** One of the player's own games: its review if it is over, and else its room. */
  async #openGame(target: JoinTarget & { type: 'enter' }, reason: EntryReason): Promise<void> {
    const { client, current } = this.players!;
    const asked = current
      ? client.call('recall', { game: target.code }).catch((error: RoomError) => error)
      : Promise.resolve(new RoomError('no-game'));
    if (!(await this.#prepare(asked))) return;
    const found = await asked;
    if (found instanceof RoomError)
      return found.code === 'not-allowed'
        ? void this.#enter(target, reason)
        : this.#fail(found, reason, target);
    if (found.game.ruleset !== target.ruleset) return this.#fail(new RoomError('other-game'), reason, target);
    this.#preparing = undefined;
    this.past = new PastGame(client, found, () =>
      this.#enter({ ...target, code: found.game.code }, 'rematch'),
    );
    this.#leadTo(this.past.send);
    this.#connections.publish({ type: 'update', update: this.past.update });
    this.#host.onPastGame();
  }

  #leadTo(send: Send<View>): void {
    this.#connections.leadTo(send);
    // Whatever holds up the page's own game is no matter here.
    this.#connections.publish({ type: 'hold' });
  }

  #claimOn(code: string): string {
    return `${this.server} ${this.#host.ruleset} ${code}`;
  }

  #claimRoom(code: string): void {
    this.#claim = this.#claimOn(code);
    claimed.add(this.#claim);
  }

  /** What a room's token is kept under. A new room has yet to get its code. */
  #roomKeyOf(target: JoinTarget): string | undefined {
    if (target.type === 'visit') return `${target.ruleset}/${normalise(target.name)}`;
    return target.type === 'enter' ? target.code : undefined;
  }

  #enter(target: JoinTarget, reason: EntryReason, isRetry = false): void {
    this.close();
    const roomKey = this.#roomKeyOf(target);
    const active: ActiveRoom = new ActiveRoom(
      this.server!,
      target,
      {
        token: roomKey && this.seatTokens!.tokenFor(roomKey),
        secret: this.players!.current?.secret,
        // Whoever asks for the next game has seen how the last one ended.
        seen: reason === 'rematch' ? undefined : this.seatTokens!.seenIn(roomKey ?? ''),
      },
      {
        ...this.#host,
        publish: (message) => {
          if (message.type === 'update' && active.isOverDays)
            this.seatTokens!.updateSeat(this.roomKey!, { seen: message.update.version });
          this.#connections.publish(message);
        },
        onEnter: () => this.#onEnter(active, reason),
        onChange: () => (active === this.active ? this.#onChange(active, reason, isRetry) : undefined),
      },
    );
    this.active = active;
    // A failure is dealt with where it is seen, whether it comes now or later.
    active.client.entered.catch(() => undefined);
  }

  #onEnter(active: ActiveRoom, reason: EntryReason): void {
    const { target, client, connection } = active;
    const { code, seat, isStanding, isPlaying } = client.room;
    if (seat !== null)
      this.seatTokens!.keepSeat(this.roomKey!, client, target.type === 'create' ? target.person : undefined);
    if (reason === 'rematch' && !isPlaying) active.toLobby();
    if (!isStanding) {
      this.#claimRoom(code);
      showInAddress(code);
    }
    this.#leadTo(connection.send);
    this.#host.onEnter(reason);
  }

  /** A page goes back to its room by itself until the game there is over. */
  #onChange({ client, room, target }: ActiveRoom, reason: EntryReason, isRetry: boolean): void {
    const { failure, update } = client;
    if (failure?.code === 'bad-secret') {
      this.players!.markRefused(client.secret);
      this.#host.onRoomEvent({ type: 'signedOut', name: '' });
      if (target.type === 'create' && !room) return void this.create(target.person, target.rules);
      return this.#enter(target.type === 'create' ? { type: 'enter', code: room!.code } : target, reason);
    }
    if (failure) return this.#fail(failure, reason, target, isRetry);
    if (room && room.seat !== null && !room.isStanding)
      this.seatTokens!.keepLastRoom(this.#table, { code: room.code, isCurrent: room.isPlaying || !update });
    this.#host.onChange();
  }

  #fail(error: RoomError, reason: EntryReason, target: JoinTarget, isRetry = false): void {
    const code = this.active?.room?.code ?? this.#roomKeyOf(target);
    this.close();
    // The seat's key is kept, so the invite leads back to it if the room is mended.
    const isGone = error.code === 'no-room' || isRoomClosed(error);
    if (isGone && code === this.lastRoom) this.seatTokens!.keepLastRoom(this.#table, undefined);
    if (isGone && code === invitedTo()) showInAddress();
    // Friends can still meet in an ordinary room.
    if (isRoomClosed(error) && reason === 'standing') this.standing = '';
    this.#connections.leadTo();
    if (error.code === 'origin')
      this.#report({ code: 'bad-value', message: error.message, attribute: 'server' }, false);
    // What the player has asked for, they can ask for again.
    const willRetry = ['unreachable', 'unavailable'].includes(error.code) && reason !== 'asked';
    if (willRetry) this.#watch.start(this.server!, () => this.#enter(target, reason, true));
    if (!(willRetry && isRetry)) this.#host.onFailure(error, reason, target, willRetry);
  }

  #report({ code, message, attribute }: Omit<Problem, 'kind'>, isNotice: boolean): void {
    this.#connections.leadTo();
    this.#connections.publish({
      type: 'error',
      problem: { kind: 'attribute', code, message, attribute },
      isNotice,
    });
  }
}
