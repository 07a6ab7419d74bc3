import { set, update } from 'idb-keyval';
import { archivedAs, store } from '../../../connect/local/archive.js';
import { today } from '../../../connect/local/day.js';
import { unique } from '../../../engine/data.js';
import { withAdded, withAnswer, type Drill, type Scheduled } from './schedule.js';

/** What is stored beside the finished games. Every later release has to read it. */
const FORMAT = 1;

/** How far the player has got with one game. */
export interface Learned {
  format: number;
  ruleset: string;
  /** The ids of those that were finished. */
  lessons: string[];
  mistakes: Scheduled[];
}

/** What a review found of the player's own moves in one finished game. */
export interface Reviewed {
  format: number;
  /** The game's. */
  id: string;
  ruleset: string;
  accuracy: number;
  /** By the lesson that teaches them: how many mistakes there were, and what they cost, in rounds. */
  kinds: Record<string, { count: number; cost: number }>;
}

/** What no table may store, or the browser will not, lasts as long as the page. */
const unstored = new Map<string, Learned>();

/** A table stores nothing unless its page has asked it to keep games. */
export function keepsProgress(table: HTMLElement & { storageKey?: unknown; server?: unknown }): boolean {
  return !!(table.storageKey || table.server || table.hasAttribute('data-kept'));
}

export async function reviewedGames(): Promise<Reviewed[]> {
  const all = await archivedAs<Reviewed>('review').catch(() => []);
  return all.filter(({ format }) => format === FORMAT);
}

/** The player's lessons, mistakes and accuracy in one game. */
export class Progress {
  readonly #ruleset: string;
  readonly #table: HTMLElement;

  constructor(ruleset: string, table: HTMLElement) {
    this.#ruleset = ruleset;
    this.#table = table;
  }

  async read(): Promise<Learned> {
    const all = keepsProgress(this.#table) ? await archivedAs<Learned>('learned').catch(() => []) : [];
    const stored = all.find(({ format, ruleset }) => format === FORMAT && ruleset === this.#ruleset);
    return stored ?? unstored.get(this.#ruleset) ?? this.#nothing;
  }

  finishLesson(id: string): Promise<void> {
    return this.#change(({ lessons }) => ({ lessons: unique([...lessons, id]) }));
  }

  addMistakes(drills: readonly Drill[]): Promise<void> {
    return this.#change(({ mistakes }) => ({ mistakes: withAdded(mistakes, drills, today()) }));
  }

  answer(id: string, isSolved: boolean): Promise<void> {
    return this.#change(({ mistakes }) => ({ mistakes: withAnswer(mistakes, id, isSolved, today()) }));
  }

  async addReview(found: Omit<Reviewed, 'format' | 'ruleset'>): Promise<void> {
    const reviewed: Reviewed = { format: FORMAT, ruleset: this.#ruleset, ...found };
    await this.#store(() => set(`review ${found.id}`, reviewed, store()));
  }

  get #nothing(): Learned {
    return { format: FORMAT, ruleset: this.#ruleset, lessons: [], mistakes: [] };
  }

  /** In one transaction, as other tabs change it too. What a later release wrote is left as it is. */
  async #change(change: (before: Learned) => Partial<Learned>): Promise<void> {
    const changed = (before = this.#nothing): Learned =>
      before.format === FORMAT ? { ...before, ...change(before) } : before;
    const isStored = await this.#store(() => update(`learned ${this.#ruleset}`, changed, store()));
    if (!isStored) unstored.set(this.#ruleset, changed(unstored.get(this.#ruleset)));
  }

  async #store(write: () => Promise<void>): Promise<boolean> {
    if (!keepsProgress(this.#table)) return false;
    try {
      await write();
      return true;
    } catch {
      return false;
    }
  }
}
