import { RoomError } from '../../host/protocol/room-error.js';
import { seatOf } from '../room/entries.js';
import type { Room } from '../room/room.js';
import { hashOf } from '../secrets.js';
import type { Identity, PlayerStore } from '../stores/player-store.js';

/** Whoever is at the other end of a connection: a token, and perhaps a player. */
export class Visitor {
  readonly #players: PlayerStore;
  readonly #token: string;
  readonly #secret?: string;
  identity?: Identity;

  constructor(players: PlayerStore, token: string, secret?: string) {
    this.#players = players;
    this.#token = token;
    this.#secret = secret;
  }

  /** The id that they sit down under. A player's has nothing to do with the token, so a removed device keeps no seat. */
  get id(): string {
    return this.identity?.player ?? hashOf(this.#token);
  }

  /** @throws RoomError if the secret is no player's now. */
  async check(): Promise<this> {
    if (!this.#secret) return this;
    this.identity = await this.#players.identify(hashOf(this.#secret));
    if (!this.identity) throw new RoomError('bad-secret');
    return this;
  }

  as(secret: string): Visitor {
    return new Visitor(this.#players, this.#token, secret);
  }

  /** The id of the seat that they have in a room, or had in its last game. It may be from before they were this player. */
  async idIn({ code, state }: Room): Promise<string> {
    const held = this.identity ? await this.#players.holdersIn(code, this.identity.player) : [];
    const ids = [hashOf(this.#token), ...held];
    const seatings = [state.seating, state.match?.seating];
    return (
      seatings.flatMap((seating) => ids.filter((id) => seating && seatOf(seating, id) !== null))[0] ?? this.id
    );
  }
}
