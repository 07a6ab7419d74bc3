import type { DevicePlayers } from '../../../connect/remote/device-players.js';
import { FIRST_RESULTS, PAGE, type GameSummary, type Profile } from '../../../host/protocol/player.js';
import { RoomError } from '../../../host/protocol/room-error.js';
import { NO_GAMES, type GameSource, type Overview } from './source.js';

/** The games of this device's player on a server. */
export class ServerGames implements GameSource {
  overview: Overview = NO_GAMES;
  profile?: Profile;

  #hasRetried = false;

  constructor(readonly players: DevicePlayers) {}

  /** @throws RoomError, and keeps what it had, unless the player is refused. */
  async refresh(): Promise<void> {
    const { players } = this;
    if (!this.#hasRetried) await players.retryRefused();
    this.#hasRetried = true;
    const { seats } = players;
    // Whoever sat down here before there were players becomes one, with those seats.
    if (!players.hasAny && seats.person && seats.guestRooms.length) await players.create(seats.person);
    const { current, client } = players;
    if (current?.id !== this.profile?.id) [this.profile, this.overview] = [undefined, NO_GAMES];
    if (!current) return;
    try {
      await players.adoptSeats();
      const { player, ...home } = await client.call('home', {});
      if (players.current?.secret !== current.secret) return;
      players.keep(current.secret, player);
      this.profile = player;
      this.overview = { ...home, ...this.#withOlder(home.results) };
    } catch (error) {
      if (error instanceof RoomError && error.code === 'bad-secret') {
        players.markRefused(current.secret);
        [this.profile, this.overview] = [undefined, NO_GAMES];
      }
      throw error;
    }
  }

  async loadMore(): Promise<void> {
    const { results } = this.overview;
    const more = await this.#page(results.at(-1)?.id, FIRST_RESULTS);
    this.overview = {
      ...this.overview,
      results: [...results, ...more],
      hasMore: more.length === FIRST_RESULTS,
    };
  }

  allResults(): Promise<GameSummary[]> {
    return this.players.client.all((before) => this.#page(before, PAGE.most));
  }

  #page(before: string | undefined, limit: number): Promise<GameSummary[]> {
    return this.players.client.call('games', { isOver: true, before, limit });
  }

  /** The pages that the player has opened stay open. */
  #withOlder(first: GameSummary[]): Pick<Overview, 'results' | 'hasMore'> {
    const { results, hasMore } = this.overview;
    const end = results.findIndex(({ id }) => id === first.at(-1)?.id);
    if (end < 0 || end === results.length - 1)
      return { results: first, hasMore: end < 0 ? first.length === FIRST_RESULTS : hasMore };
    return { results: [...first, ...results.slice(end + 1)], hasMore };
  }
}
