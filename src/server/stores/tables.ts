import type { Generated, Kysely } from 'kysely';

/** A column that a new row may leave out. */
type Optional<Value> = Generated<Value | null>;

/** Times are in milliseconds since 1970. No column is a boolean: libsql aborts on one. */
export interface Tables {
  pipworks_schema: { version: number };
  /** `start_idx` is its latest game's, and a lobby has none. */
  pipworks_rooms: { room: string; start_idx: Optional<number>; claimed_as: Optional<string> };
  pipworks_entries: { room: string; idx: number; at: number; entry: string };
  /** A game's rules, names and moves stay in the log, from `start_idx` on. */
  pipworks_games: {
    id: string;
    room: string;
    start_idx: number;
    started_at: number;
    ended_at: Optional<number>;
    result: Optional<string>;
    /** How it stood after the entry `progress_idx`. */
    progress: Optional<string>;
    progress_idx: Optional<number>;
    /** When the server has next to do something in it, though nobody is there. */
    due_at: Optional<number>;
    /** The club for whose ladder it counts. */
    ladder: Optional<string>;
  };
  pipworks_seats: {
    game: string;
    seat: number;
    /** The id in the log; `null` for a bot. */
    holder: string | null;
    player: string | null;
    /** Partners have the same. */
    side: number;
    /** The game's, so that one index has a player's games in order, and their totals. */
    started_at: number;
    /** `null` while the game is on. A draw among all is `lost` by each. */
    outcome: Optional<'won' | 'lost' | 'unfinished'>;
  };
  /** Games from an earlier schema, whose seats and result are known only to their logs. */
  pipworks_unread_games: { game: string };
  /** The keys and codes are hashes. One who is being forgotten has only `id` and `forgotten_at`. */
  pipworks_players: {
    id: string;
    name: string;
    face: number | null;
    created_at: number;
    recovery_key: Optional<string>;
    link_code: Optional<string>;
    link_until: Optional<number>;
    forgotten_at: Optional<number>;
  };
  pipworks_devices: {
    id: string;
    player: string;
    secret: string;
    label: string;
    created_at: number;
    used_at: number;
    subscription: Optional<string>;
  };
  /** Each room in which a player has sat, and their id in its log. */
  pipworks_sittings: { room: string; holder: string; player: string };
  /** Push messages that have yet to be delivered. */
  pipworks_notices: { game: string; device: string; idx: number; due_at: number; tries: Generated<number> };
  pipworks_keys: { name: string; value: string };
  /** `name` tells one organiser's clubs apart. `head` is JSON: the season, and the ids of the last changes. */
  pipworks_clubs: { code: string; owner: string; name: string; version: number; head: string };
  /** `version` is the club's when this last changed, and `size` the length of its JSON. */
  pipworks_evenings: {
    club: string;
    id: string;
    version: number;
    started_at: number;
    size: number;
    evening: string;
  };
  /** Whose phone speaks for each name. */
  pipworks_claims: { club: string; name: string; player: string };
  /** Results of a tournament's rooms that have yet to be written into their evening. */
  pipworks_reports: { game: string; club: string; report: string };
}

export type Queries = Kysely<Tables>;
