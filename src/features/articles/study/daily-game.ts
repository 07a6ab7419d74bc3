import { isRecord } from '../../../engine/data.js';
import type { Game, SavedGame } from '../../../engine/game.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import { peopleIn } from '../../../engine/seats.js';
import { sameMove, type View } from '../../../engine/view.js';
import type { DailyRecord } from '../../../connect/connection.js';
import { today } from '../../../connect/local/day.js';
import type { PageSetup } from '../../../connect/local/page-setup.js';
import type { StorageArea } from '../../../connect/local/storage-area.js';
import { storageNameOf } from '../../../connect/local/storage-key.js';
import { findEarlierName } from '../../../connect/local/storage-migration.js';
import { DailyRecordStore, daysBetween } from './daily-record-store.js';
import { isSameSetup } from './start-position.js';

const dayOf = ({ seed }: { seed: string }): string => /^daily:(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? '';

/** Whether `later` is `earlier` or goes on from it, as a later day's game does. */
function follows(later: SavedGame, earlier: SavedGame | undefined): boolean {
  if (later.seed !== earlier?.seed) return !earlier || dayOf(later) > dayOf(earlier);
  return earlier.moves.every((move, index) => later.moves[index] && sameMove(move, later.moves[index]));
}

/**
 * The game that counts on a daily table: the day's deal, by the page's rules, with no move taken back.
 * It is kept apart from the table's own save, so that it is still there after any other game.
 */
export class DailyGame<V extends View> {
  readonly #area: StorageArea;
  readonly #page: PageSetup<V>;
  readonly #name?: string;
  readonly #records: DailyRecordStore;
  #kept?: SavedGame;
  /** The game on the table, and where Undo stopped in it at first. */
  #shown?: { game: Game<V>; counts: boolean; floor: number };

  constructor(area: StorageArea, ruleset: Ruleset<V>, page: PageSetup<V>) {
    const { storageKey } = page;
    const name = storageKey && storageNameOf(ruleset.id, storageKey);
    this.#area = area;
    this.#page = page;
    this.#name = name && `${name}:counted`;
    let formerName: string | undefined;
    try {
      if (storageKey && area.get(`${name}:days`) === null)
        formerName = findEarlierName(area, ruleset, storageKey)?.name;
    } catch {
      // The table says so itself when storage is blocked.
    }
    this.#records = new DailyRecordStore(area, name, formerName);
    this.#read();
  }

  get record(): DailyRecord | undefined {
    return this.#records.record;
  }

  /** Whether the game on the table is the one that counts for its day. */
  get counts(): boolean {
    return !!this.#shown?.counts;
  }

  /** Whether the table has any other game than today's. */
  get isAway(): boolean {
    const shown = this.#shown;
    return !!shown && !(shown.counts && dayOf(shown.game) >= today());
  }

  /** Whether today's game has yet to be dealt. */
  get isWaiting(): boolean {
    const days = [this.#kept && dayOf(this.#kept), this.record?.days.at(-1)?.day];
    return days.every((day) => (day ?? '') < today());
  }

  /** Today's game as far as it has got, if it has been dealt. */
  get saved(): SavedGame | undefined {
    const kept = this.#read();
    return kept && dayOf(kept) >= today() ? kept : undefined;
  }

  /** Takes note of the game on the table, after each change. */
  follow(game: Game<V>, mayCount: boolean): void {
    const day = dayOf(game);
    if (game !== this.#shown?.game) {
      // A player who has travelled west may be a day ahead.
      const isDue = !!day && daysBetween(today(), day) <= 1;
      const isOwn = mayCount && isDue && isSameSetup(game.setup, this.#page.setup);
      this.#shown = { game, counts: isOwn && follows(game.save(), this.#read()), floor: game.floor };
    }
    if (!this.#shown.counts) return;
    this.#keep(game.save());
    const isOver = game.position.phase === 'over';
    // Review starts from the floor.
    game.floor = isOver ? this.#shown.floor : game.length;
    if (!isOver) return;
    const { scores, winners, roundScores } = game.view();
    this.#records.add(day, { scores, winners, roundScores }, peopleIn(this.#page.setup.seats!)[0] ?? 0);
  }

  #keep(saved: SavedGame): void {
    const kept = this.#read();
    if (kept && follows(kept, saved)) return;
    this.#kept = saved;
    try {
      if (this.#name) this.#area.set(this.#name, JSON.stringify(saved));
    } catch {
      // It lasts as long as the page.
    }
  }

  /** Another tab may have got further. */
  #read(): SavedGame | undefined {
    try {
      const stored: unknown = JSON.parse((this.#name && this.#area.get(this.#name)) ?? 'null');
      const isSave = isRecord(stored) && Array.isArray(stored.moves) && stored.moves.every(isRecord);
      const saved = stored as SavedGame;
      if (isSave && dayOf(saved) && !(this.#kept && follows(this.#kept, saved))) this.#kept = saved;
    } catch {
      // What cannot be read is as good as not there.
    }
    return this.#kept;
  }
}
