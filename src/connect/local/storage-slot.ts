import { isRecord } from '../../engine/data.js';
import { SaveError } from '../../engine/errors.js';
import type { SavedGame } from '../../engine/game.js';
import type { Preferences } from '../preferences.js';
import { readPreferences } from '../read-preferences.js';
import { readLabel, type GameLabel } from './game-label.js';
import type { StorageArea } from './storage-area.js';

/** What is kept under one name, as JSON. */
export interface Stored {
  game: SavedGame;
  preferences: Preferences;
  /** The date of a daily game. */
  day?: string;
  /** It rises with each undo and new game. With the number of moves, it tells a late write from a newer one. */
  revision?: number;
  /** Whether its seats are not what the page asks for, and so are not those of the next game. */
  hasStraySeats?: boolean;
  /** Earlier releases wrote none. */
  label?: GameLabel;
}

/** @throws SaveError if it is damaged. */
export function parseStored(text: string): Stored {
  let stored: unknown;
  try {
    stored = JSON.parse(text.trim());
  } catch (error) {
    throw new SaveError('it is damaged', 'damaged-save', { cause: error });
  }
  if (!isRecord(stored) || !isRecord(stored.game)) {
    throw new SaveError('what is stored is not a game');
  }
  return {
    game: stored.game as unknown as SavedGame,
    preferences: readPreferences(stored.preferences),
    day: typeof stored.day === 'string' ? stored.day : undefined,
    revision: Number.isSafeInteger(stored.revision) ? Number(stored.revision) : undefined,
    hasStraySeats: !!stored.hasStraySeats,
    label: readLabel(stored.label),
  };
}

/**
 * One game in storage. Each set-up has a name of its own, and after a save that cannot be
 * opened comes a next slot, so that neither is ever overwritten.
 */
export class StorageSlot {
  /** From 1. */
  number = 1;

  readonly #area: StorageArea;
  readonly #name: string;
  /** What this table last read or wrote: anything else there is another table's work. */
  #seen: string | null = null;

  constructor(area: StorageArea, name: string) {
    this.#area = area;
    this.#name = name;
  }

  /** @throws SaveError if what is there is damaged. */
  read(): Stored | undefined {
    while (this.#textIn(this.number + 1) !== null) this.number++;
    this.#seen = this.#textIn(this.number);
    return this.#seen === null ? undefined : parseStored(this.#seen);
  }

  get hasChanged(): boolean {
    const text = this.#textIn(this.number);
    return (text !== null && text !== this.#seen) || this.#textIn(this.number + 1) !== null;
  }

  write(stored: Stored): void {
    const text = JSON.stringify(stored);
    this.#area.set(`${this.#name}:${this.number}`, text);
    this.#seen = text;
  }

  useNextSlot(): void {
    this.number++;
    this.#seen = null;
  }

  #textIn(slot: number): string | null {
    return this.#area.get(`${this.#name}:${slot}`);
  }
}
