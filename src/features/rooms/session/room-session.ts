import type { Problem } from '../../../connect/connection.js';
import type { ConnectionSwitch } from '../../../connect/connection-switch.js';
import { browserStorage } from '../../../connect/local/storage-area.js';
import { readCode, readServer } from '../../../connect/remote/address.js';
import { SeatTokenStore } from '../../../connect/remote/seat-token-store.js';
import type { Person, Rules } from '../../../host/protocol/room.js';
import type { JoinTarget } from '../../../connect/remote/room-client.js';
import { isRoomClosed, type RoomError } from '../../../host/protocol/room-error.js';
import { refuse, type SetupError } from '../../../engine/errors.js';
import { checkIntact } from '../../../text/checks.js';
import { normalise, readFreeText } from '../../../text/typed.js';
import type { View } from '../../../engine/view.js';
import { invitedTo, showInAddress } from './invite-link.js';
import { ActiveRoom, type ActiveRoomListener } from './active-room.js';

/** Why a room was entered. What the player did not ask for fails quietly. */
export type EntryReason = 'asked' | 'invited' | 'remembered' | 'standing';

interface SessionHost extends Omit<ActiveRoomListener, 'onEnter' | 'publish'> {
  ruleset: string;
  /** The rules that the tag's attributes ask for. */
  rules(): Rules;
  onEnter(reason: EntryReason): void;
  onFailure(error: RoomError, reason: EntryReason, target: JoinTarget): void;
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
  seatTokens?: SeatTokenStore;
  /** The name of the page's standing table. */
  standing = '';
  active?: ActiveRoom;

  readonly #connections: ConnectionSwitch<View>;
  readonly #host: SessionHost;
  #claim?: string;
  /** Stands for this table in storage. */
  #table = '';

  constructor(connections: ConnectionSwitch<View>, host: SessionHost) {
    this.#connections = connections;
    this.#host = host;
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
    this.server = this.seatTokens = undefined;
    this.standing = readFreeText(String(room || ''));
    this.#table = `${this.#host.ruleset} ${location.pathname}`;
    try {
      checkIntact('room', this.standing);
      if (readFreeText(String(server || ''))) this.server = readServer(server, document.baseURI);
      else if (this.standing) refuse('room', this.standing, 'it needs a server too', 'conflict');
    } catch (error) {
      this.#report(error as SetupError, true);
    }
    this.seatTokens =
      this.server && new SeatTokenStore(browserStorage, this.server, this.#host.onStorageFailure);
    const last = this.seatTokens?.lastRoomOf(this.#table);
    if (this.seatTokens && !this.followAddress()) {
      if (this.standing) this.joinStanding();
      else if (last?.isCurrent) this.join(last.code, 'remembered');
    }
    if (!this.active) this.#connections.leadTo();
  }

  /** Returns whether the address had anything to follow. */
  followAddress(): boolean {
    const code = this.server && invitedTo();
    if (code && code !== this.active?.room?.code) this.join(code, 'invited');
    if (code !== '' || this.standing) return !!code;
    this.#host.onNewRoomLink();
    return true;
  }

  create(person: Person, rules: Rules): void {
    this.#enter({ type: 'create', ruleset: this.#host.ruleset, rules, person }, 'asked');
  }

  join(text: string, reason: EntryReason): void {
    const code = readCode(text).slice(0, 40);
    if (claimed.has(this.#claimOn(code)) && this.#claim !== this.#claimOn(code) && reason !== 'asked') return;
    this.#enter({ type: 'enter', code, ruleset: this.#host.ruleset }, reason);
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
    const { client, target } = this.active!;
    const roomKey = this.roomKey!;
    const other = this.seatTokens!.tokenFor(roomKey);
    // Another tab has sat down since this one came in, and this one is the same player.
    if (other && other !== client.token) await this.#enter(target, 'asked').client.entered;
    this.seatTokens!.keepSeat(roomKey, this.active!.client.token, person);
    await this.active!.client.ask({ type: 'sit', person, seat });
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
    this.active = undefined;
    active?.close();
    claimed.delete(this.#claim!);
    this.#claim = undefined;
    this.#host.onChange();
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

  #enter(target: JoinTarget, reason: EntryReason): ActiveRoom {
    this.close();
    const roomKey = this.#roomKeyOf(target);
    const active: ActiveRoom = new ActiveRoom(
      this.server!,
      target,
      roomKey && this.seatTokens!.tokenFor(roomKey),
      {
        ...this.#host,
        publish: (message) => this.#connections.publish(message),
        onEnter: () => this.#onEnter(active, reason),
        onChange: () => (active === this.active ? this.#onChange(active, reason) : undefined),
      },
    );
    this.active = active;
    // A failure is dealt with where it is seen, whether it comes now or later.
    active.client.entered.catch(() => undefined);
    return active;
  }

  #onEnter({ target, client, connection }: ActiveRoom, reason: EntryReason): void {
    const { code, seat, isStanding } = client.room;
    const person = target.type === 'create' ? target.person : undefined;
    if (seat !== null) this.seatTokens!.keepSeat(this.#roomKeyOf(target) ?? code, client.token, person);
    if (!isStanding) {
      this.#claimRoom(code);
      showInAddress(code);
    }
    this.#connections.leadTo(connection.send);
    // Whatever holds up the page's own game is no matter here.
    this.#connections.publish({ type: 'hold' });
    this.#host.onEnter(reason);
  }

  /** A page goes back to its room by itself until the game there is over. */
  #onChange({ client, room, target }: ActiveRoom, reason: EntryReason): void {
    const { failure, update } = client;
    if (failure) return this.#fail(failure, reason, target);
    if (room && room.seat !== null && !room.isStanding)
      this.seatTokens!.keepLastRoom(this.#table, { code: room.code, isCurrent: room.isPlaying || !update });
    this.#host.onChange();
  }

  #fail(error: RoomError, reason: EntryReason, target: JoinTarget): void {
    const code = this.active!.room?.code ?? this.#roomKeyOf(target);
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
    this.#host.onFailure(error, reason, target);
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
