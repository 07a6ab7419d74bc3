import { ifRefused } from '../../../host/protocol/room-error.js';
import type { Club } from '../../../tournament/club.js';
import { ladderOf, type Rung } from '../../../tournament/ladder.js';
import { gamesOfSeason, type RatedGame } from '../../../tournament/rated-games.js';
import type { ClubSession } from './club-session.js';

/** A club's ratings. The organiser's device has every evening; a follower's games, and those in rooms, come from the server. */
export class LadderStore {
  readonly #session: ClubSession;
  readonly #onChange: () => void;
  #fetched?: RatedGame[];
  #askedAt?: number;
  #rated?: { club: Club; fetched?: RatedGame[]; rungs: Rung[] };

  constructor(session: ClubSession, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** The latest first. Those that were struck are among them. */
  get roomGames(): RatedGame[] {
    return (this.#fetched ?? []).filter(({ id }) => id).reverse();
  }

  /** `undefined` while a follower has yet to get the games. */
  get rungs(): Rung[] | undefined {
    const { club, member } = this.#session.book;
    const fetched = this.#fetched;
    if (!member.isOrganiser && !fetched) return undefined;
    if (this.#rated?.club !== club || this.#rated.fetched !== fetched) {
      const games = member.isOrganiser ? [...gamesOfSeason(club), ...this.roomGames] : fetched!;
      const counted = games.filter(
        ({ id, at }) => at >= club.season.from && !club.season.struck.includes(id!),
      );
      this.#rated = { club, fetched, rungs: ladderOf(counted) };
    }
    return this.#rated.rungs;
  }

  /** While the ladder is on show it is fetched once for each version of the club, and again when it next comes on show. */
  keepUp(isOnShow: boolean): void {
    const { book, sync } = this.#session;
    const version = isOnShow && !sync?.failure ? book.link?.version : undefined;
    if (version === this.#askedAt) return;
    this.#askedAt = version;
    if (!version) return;
    void sync?.client.call('games', { code: book.link!.code }).then((games) => {
      this.#fetched = games;
      this.#onChange();
    }, ifRefused);
  }
}
