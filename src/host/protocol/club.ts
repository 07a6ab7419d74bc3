import type { ClubChange, Evening, Member, Season } from '../../tournament/club.js';
import type { TournamentError } from '../../tournament/error.js';
import type { RatedGame } from '../../tournament/rated-games.js';
import type { Call } from './player.js';

/** What a device asks about a club: one JSON request to `POST /club`, and a `RoomReply`. */

/** The longest request, as JSON text. An evening of 512 entrants and 20 rounds takes about a quarter. */
export const MOST_CLUB_CHARACTERS = 1_000_000;

/** What has changed since the version that a device has. */
export interface ClubNews {
  you: Member;
  /** The names that phones have taken, each as `nameKey` gives it. */
  claimed: string[];
  season: Season;
  /** The evenings that this device may have: all of them for the organiser, and else the latest. */
  ids: string[];
  /** Those of them that have changed. */
  evenings: Evening[];
  /** Whether the device is ahead of the server, as after a backup has been put back. */
  isRewound?: boolean;
}

export interface ClubUpdate {
  version: number;
  /** The server's date, which a round's clock goes by. */
  now: number;
  news?: ClubNews;
  /** Why a change was not made. */
  refused?: TournamentError['code'];
}

type InClub<Fields = object> = { code: string } & Fields;

/** Whoever has the code may `follow`, and ask for `games`. The rest takes a player's secret. Each may be sent twice. */
export interface ClubCalls {
  /** The code of the player's club of this name. `share` opens one if there is none. */
  share: Call<{ name: string }, string>;
  find: Call<{ name: string }, string | undefined>;
  unshare: Call<InClub>;
  follow: Call<InClub<{ since: number }>, ClubUpdate>;
  change: Call<InClub<{ since: number; id: string; change: ClubChange }>, ClubUpdate>;
  /** A name is the first phone's to ask for it, until the organiser frees it. */
  claim: Call<InClub<{ name: string }>, boolean>;
  release: Call<InClub<{ name: string }>>;
  /** The code of the room in which the player has a seat this round, and of a new room that counts for the ladder. */
  seat: Call<InClub, string>;
  ladderRoom: Call<InClub, string>;
  games: Call<InClub, RatedGame[]>;
}
