import { isRecord } from '../../engine/data.js';
import { messageOf, SaveError } from '../../engine/errors.js';
import type { SavedGame } from '../../engine/game.js';
import { deriveSeed } from '../../engine/random.js';
import { looks, type Speed } from './attributes.js';

/** What the player has set for themselves, over what the page says. */
export interface Preferences {
  speed?: Speed;
  muted?: boolean;
  /** Chances to challenge wait for as long as it takes. */
  untimed?: boolean;
}

export interface Stored {
  game: SavedGame;
  preferences: Preferences;
  /** The date of a daily game. */
  day?: string;
}

function parse(text: string): Stored {
  let stored: unknown;
  try {
    stored = JSON.parse(text.trim());
  } catch (error) {
    throw new SaveError(`Cannot open the saved game: it is damaged (${messageOf(error)}).`, { cause: error });
  }
  if (!isRecord(stored) || !isRecord(stored.game)) {
    throw new SaveError('Cannot open the saved game: what is stored is not a game.');
  }
  const { speed, muted, untimed } = isRecord(stored.preferences) ? stored.preferences : ({} as Preferences);
  return {
    game: stored.game as unknown as SavedGame,
    preferences: {
      speed: looks.speed.values.find((known) => known === speed),
      muted: muted === true,
      untimed: untimed === true,
    },
    day: typeof stored.day === 'string' ? stored.day : undefined,
  };
}

/**
 * One game's place in `localStorage`. Each set of rule attributes has a place of its own, and a
 * save that cannot be opened is stepped over, so that neither is ever overwritten.
 * Every method but `stepOver` throws if the browser refuses storage.
 */
export class Shelf {
  readonly #name: string;
  #slot = 1;
  /** What this table last read or wrote: anything else there is another tab's work. */
  #seen: string | null = null;

  constructor(storageKey: string, ruleset: string, written: string) {
    this.#name = `pipworks:${storageKey}:${deriveSeed(written, ruleset).slice(0, 12)}`;
  }

  /** @throws SaveError if what is there is damaged. */
  read(): Stored | undefined {
    while (localStorage.getItem(this.#key(this.#slot + 1)) !== null) this.#slot++;
    this.#seen = localStorage.getItem(this.#key());
    return this.#seen === null ? undefined : parse(this.#seen);
  }

  get changedElsewhere(): boolean {
    const text = localStorage.getItem(this.#key());
    return (text !== null && text !== this.#seen) || localStorage.getItem(this.#key(this.#slot + 1)) !== null;
  }

  write(stored: Stored): void {
    const text = JSON.stringify(stored);
    localStorage.setItem(this.#key(), text);
    this.#seen = text;
  }

  stepOver(): void {
    this.#slot++;
    this.#seen = null;
  }

  #key(slot = this.#slot): string {
    return `${this.#name}:${slot}`;
  }
}
