import { same } from '../../engine/data.js';
import { SaveError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { MoveOf, View } from '../../engine/view.js';
import type { Ending } from '../../host/protocol/game.js';
import { readSave } from '../../text/save.js';
import type { NoticeCode } from '../connection.js';
import type { Preferences } from '../preferences.js';
import { keepIfOver, labelFor } from './game-label.js';
import type { StorageArea } from './storage-area.js';
import { storageNameOf, type StorageKey } from './storage-key.js';
import { migrateStored } from './storage-migration.js';
import { StorageSlot } from './storage-slot.js';
import { isBehind, isSameGame, movesAhead, type Kept } from './stored-order.js';

interface Owner<V extends View> {
  game(): Game<V> | undefined;
  /** Takes up a game that was found in storage. */
  resume(game: Game<V>): void;
  onPreferences(preferences: Preferences): void;
  /** `loadError` has been set or cleared. */
  onLoadError(error: SaveError | undefined): void;
  onNotice(code: NoticeCode): void;
}

/** A listener to the page's events may make moves of its own meanwhile, and then the rest no longer follow. */
function playOn<V extends View>(game: Game<V>, moves: readonly MoveOf<V>[]): void {
  for (const move of moves) {
    const made = game.length;
    game.play(move);
    if (game.length !== made + 1) return;
  }
}

/** Keeps a table's game in storage, and follows it when another table or tab plays on. */
export class Autosave<V extends View> {
  /** Why the stored game cannot be opened. Nothing is written while this is set. */
  loadError?: SaveError;

  readonly #ruleset: Ruleset<V>;
  readonly #area: StorageArea;
  readonly #owner: Owner<V>;
  #slot?: StorageSlot;
  #preferences: Preferences;
  #day?: string;
  /** The newest that this table has read or written. */
  #known?: Kept;
  /** Whether storage holds that, with these preferences. Writing it again would only wake the other tabs. */
  #isCurrent = false;
  #isFollowing = false;
  #hasWarned = false;

  constructor(ruleset: Ruleset<V>, area: StorageArea, preferences: Preferences, owner: Owner<V>) {
    this.#ruleset = ruleset;
    this.#area = area;
    this.#preferences = preferences;
    this.#owner = owner;
  }

  /** Whether the stored game's seats are not what the page asks for. */
  get hasStraySeats(): boolean {
    return !!this.#known?.hasStraySeats;
  }

  /** What the stored game is kept under, once it is over: a part of its update. */
  get asKept(): { ending: Ending } | undefined {
    const { id, endedAt } = this.#known?.label ?? {};
    return id && endedAt ? { ending: { id, endedAt } } : undefined;
  }

  /** Turns to the slot for these attributes, and returns the game that is there, if any. */
  open({ storageKey, day }: { storageKey?: StorageKey; day?: string }): Game<V> | undefined {
    this.#slot = storageKey && new StorageSlot(this.#area, storageNameOf(this.#ruleset.id, storageKey));
    this.#day = day;
    this.#known = undefined;
    this.#setLoadError(undefined);
    return (
      storageKey &&
      this.#guarded(() => {
        const stored = this.#slot!.read();
        const game = this.#readNews(stored ?? migrateStored(this.#area, this.#ruleset, storageKey));
        // A game that was migrated has yet to be written.
        this.#isCurrent &&= !!stored;
        // The page may have been closed just as it ended.
        if (game) this.#archive(game);
        return game;
      })
    );
  }

  /** A game has been started. A save that cannot be opened is left where it is, and this one goes beside it. */
  startAfresh(): void {
    if (this.loadError) {
      this.#slot?.useNextSlot();
      this.#isCurrent = false;
    }
    this.#hasWarned = false;
    this.#setLoadError(undefined);
  }

  prefer(preferences: Preferences): void {
    this.catchUp();
    this.#setPreferences(preferences);
    this.#isCurrent = false;
    this.save();
  }

  /** Writes the game, unless another table has got further. */
  save(): void {
    if (this.loadError || this.#isFollowing) return;
    this.#guarded(() => {
      const theirs = this.#slot?.hasChanged ? this.#readNews() : undefined;
      if (theirs && this.#follow(theirs) === 'replaced') this.#owner.onNotice('elsewhere');
      this.#write();
    });
  }

  /** Takes in what another table has written. A write that came late is put right. */
  readonly catchUp = (): void => {
    this.#guarded(() => {
      if (!this.#slot?.hasChanged) return;
      const theirs = this.#readNews();
      if (theirs) this.#follow(theirs);
      this.#write();
    });
  };

  /** The stored game, if it is one that this table has not had yet. */
  #readNews(stored = this.#slot?.read()): Game<V> | undefined {
    const slot = this.#slot;
    if (!slot || !stored) return undefined;
    // Opened before anything else is looked at, so that a save from a newer release is never written over.
    const game = readSave(this.#ruleset, stored.game);
    this.#setLoadError(undefined);
    const found = { ...stored, slot: slot.number, game: game.save() };
    const known = this.#known;
    this.#isCurrent = false;
    if (known && isBehind(found, known)) return undefined;
    this.#setPreferences(stored.preferences);
    if ((stored.day ?? '') < (this.#day ?? '')) return undefined;
    this.#day = stored.day;
    this.#known = found;
    this.#isCurrent = true;
    return known && this.#hasHad(found, known) ? undefined : game;
  }

  /** Whether this table has been where `found` is: at its last write, or on the way to its present position. */
  #hasHad(found: Kept, known: Kept): boolean {
    if (isSameGame(known.game, found.game)) return true;
    const ours = this.#owner.game()?.save();
    const isSameLine = found.revision !== undefined && found.revision === known.revision;
    return isSameLine && !!ours && !!movesAhead(found.game, ours);
  }

  #follow(theirs: Game<V>): 'kept' | 'replaced' {
    const ours = this.#owner.game();
    const ahead = ours && movesAhead(ours.save(), theirs.save());
    this.#isFollowing = true;
    try {
      if (ahead) playOn(ours, ahead);
      else this.#owner.resume(theirs);
    } finally {
      this.#isFollowing = false;
    }
    return ahead ? 'kept' : 'replaced';
  }

  #write(): void {
    const slot = this.#slot;
    const playing = this.#owner.game();
    if (!slot || !playing) return;
    const game = playing.save();
    const known = this.#known;
    if (this.#isCurrent && known && isSameGame(known.game, game)) return;
    const goesOn = known && movesAhead(known.game, game);
    const revision = (known?.revision ?? 0) + (goesOn ? 0 : 1);
    const hasStraySeats = (known?.hasStraySeats && same(known.game.seats, game.seats)) || undefined;
    const label = labelFor(game, playing.position.phase === 'over', known);
    const stored = { game, preferences: this.#preferences, day: this.#day, revision, hasStraySeats, label };
    slot.write(stored);
    this.#known = { ...stored, slot: slot.number };
    this.#isCurrent = true;
    this.#archive(playing);
  }

  #archive(game: Game<V>): void {
    keepIfOver(this.#ruleset, game, this.#known?.label).catch(() => this.#warn());
  }

  #warn(): void {
    if (!this.#hasWarned) this.#owner.onNotice('storage');
    this.#hasWarned = true;
  }

  #setPreferences(preferences: Preferences): void {
    this.#preferences = preferences;
    this.#owner.onPreferences(preferences);
  }

  #setLoadError(error: SaveError | undefined): void {
    if (error === this.loadError) return;
    this.loadError = error;
    this.#owner.onLoadError(error);
  }

  #guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof SaveError) this.#setLoadError(error);
      else this.#warn();
      return undefined;
    }
  }
}
