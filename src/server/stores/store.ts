import { ClubStore } from './club-store.js';
import type { Bus, Database } from './database.js';
import { GameStore } from './game-store.js';
import { LogStore } from './log-store.js';
import { NoticeStore } from './notice-store.js';
import { PlayerStore } from './player-store.js';

/** No room can have this code. Its entry is larger than any move's, so a disk that takes it takes those. */
const PROBE = { room: '/probe', length: 32_768 };

/** All that a server keeps. Whatever has resolved is on the disk. */
export class Store {
  readonly bus?: Bus;
  readonly logs: LogStore;
  readonly games: GameStore;
  readonly players: PlayerStore;
  readonly notices: NoticeStore;
  readonly clubs: ClubStore;

  readonly #database: Database;
  #hasWriteFailed = false;

  constructor(database: Database) {
    const write: Database['write'] = async (work, options) => {
      try {
        const result = await database.write(work, options);
        // One that changed nothing proves nothing of the disk.
        if (result === true) this.#hasWriteFailed = false;
        return result;
      } catch (error) {
        this.#hasWriteFailed = true;
        throw error;
      }
    };
    this.#database = { ...database, write };
    this.bus = database.bus;
    this.logs = new LogStore(this.#database);
    this.games = new GameStore(this.#database);
    this.players = new PlayerStore(this.#database);
    this.notices = new NoticeStore(this.#database);
    this.clubs = new ClubStore(this.#database);
  }

  /** Rejects if the database does not answer, or takes no writes. A full disk still answers reads, so that needs a write. */
  async check(): Promise<void> {
    await this.#database.read.selectFrom('pipworks_schema').select('version').execute();
    if (!this.#hasWriteFailed) return;
    await this.logs.deleteLobby(PROBE.room);
    await this.logs.create(PROBE.room, { index: 0, at: Date.now(), text: ' '.repeat(PROBE.length) });
    await this.logs.deleteLobby(PROBE.room);
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}
