import { readCode } from '../../connect/remote/address.js';
import {
  LINK_CODE,
  RECOVERY_KEY_LENGTH,
  type Device,
  type FieldsOf,
  type Profile,
} from '../../host/protocol/player.js';
import { DAY_SECONDS, type Person } from '../../host/protocol/room.js';
import { ifRefused, RoomError } from '../../host/protocol/room-error.js';
import { isoOf } from '../clock.js';
import { seatOf } from '../room/entries.js';
import type { ServerContext } from '../rooms.js';
import { hashOf, newCode, newId } from '../secrets.js';
import type { AddressUsage } from '../sockets/admission-control.js';
import { findByCode } from '../sockets/join-room.js';
import type { Identity, NewDevice, PlayerStore } from '../stores/player-store.js';

export function profileOf({ player, name, face, createdAt, recoveryKey }: Identity): Profile {
  return {
    id: player,
    name,
    face: face ?? undefined,
    createdAt: isoOf(createdAt),
    hasRecoveryKey: !!recoveryKey,
  };
}

/** Who a player is, and the ways in to them: devices, link codes and the recovery key. */
export class Accounts {
  readonly #context: ServerContext;
  readonly #players: PlayerStore;

  constructor(context: ServerContext) {
    this.#context = context;
    this.#players = context.store.players;
  }

  /** @throws RoomError if the secret is no player's. */
  async identify(secret: string): Promise<Identity> {
    const identity = await this.#players.identify(hashOf(secret));
    if (!identity) throw new RoomError('bad-secret');
    const date = this.#context.clock.date();
    if (date - identity.usedAt > 1000 * DAY_SECONDS)
      await this.#players.updateDevice(identity.device, { used_at: date });
    return identity;
  }

  async create(
    secret: string,
    { person, device }: FieldsOf<'create'>,
    usage?: AddressUsage,
  ): Promise<Identity> {
    if (!(await this.#players.identify(hashOf(secret)))) {
      if (usage && !usage.players.take()) throw new RoomError('too-fast');
      await this.#players.create(newId(), person, this.#newDevice(secret, device));
    }
    return this.identify(secret);
  }

  /** A guess is counted before the look, so that many at once count too. */
  async link(secret: string, { code, device }: FieldsOf<'link'>, usage?: AddressUsage): Promise<Identity> {
    if (!(await this.#players.identify(hashOf(secret)))) {
      if (usage && !usage.guesses.take()) throw new RoomError('too-fast');
      if (!(await this.#players.link(hashOf(readCode(code)), this.#newDevice(secret, device))))
        throw new RoomError('bad-code');
      usage?.guesses.giveBack(1);
    }
    return this.identify(secret);
  }

  async rename(identity: Identity, { name, face }: Person): Promise<Identity> {
    const person = { name, face: face ?? null };
    await this.#players.update(identity.player, person);
    return { ...identity, ...person };
  }

  /** It takes the place of the last one. */
  async newLinkCode({ player }: Identity): Promise<string> {
    const code = newCode(LINK_CODE.length);
    const until = this.#context.clock.date() + 60_000 * LINK_CODE.minutes;
    await this.#players.update(player, { link_code: hashOf(code), link_until: until });
    return code;
  }

  /** It takes the place of the last one. */
  async newRecoveryKey({ player }: Identity): Promise<string> {
    const key = newCode(RECOVERY_KEY_LENGTH);
    await this.#players.update(player, { recovery_key: hashOf(key) });
    return key.match(/.{5}/g)!.join('-');
  }

  async devicesOf({ player, device }: Identity): Promise<Device[]> {
    return (await this.#players.devicesOf(player)).map(
      ({ id, label, created_at, used_at, subscription }) => ({
        id,
        label,
        addedAt: isoOf(created_at),
        usedAt: isoOf(used_at),
        isThis: id === device,
        push: subscription ? JSON.parse(subscription).endpoint : undefined,
      }),
    );
  }

  async removeDevice({ player }: Identity, device: string): Promise<void> {
    if (await this.#players.removeDevice(player, device)) this.#context.rooms.dropDevices([device]);
  }

  /** A game's seats are found by the token alone. A room with no game yet takes its code too. */
  async adopt({ player }: Identity, { seats }: FieldsOf<'adopt'>): Promise<void> {
    for (const { token, code } of seats) {
      const holder = hashOf(token);
      // The answer does not tell whether a room is there, so a code that has expired counts as no wrong guess.
      const room = code && (await findByCode(this.#context, code, undefined).catch(ifRefused));
      const isSeated = room && seatOf(room.state.seating, holder) !== null;
      await this.#players.adopt(player, holder, isSeated ? room.code : undefined);
    }
  }

  async merge({ player }: Identity, secret: string): Promise<void> {
    const other = await this.identify(secret);
    if (other.player === player) return;
    const devices = await this.#players.devicesOf(other.player);
    await this.#players.merge(player, other.player);
    this.#context.rooms.dropDevices(devices.map(({ id }) => id));
  }

  #newDevice(secret: string, label: string): NewDevice {
    const date = this.#context.clock.date();
    return { id: newId(), secret: hashOf(secret), label, created_at: date, used_at: date };
  }
}
