import { SaveError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { restoreGame } from '../../engine/saves/restore.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { MoveOf, View } from '../../engine/view.js';
import type { NoticeCode } from '../connection.js';
import type { Preferences } from '../preferences.js';
import { findOldName } from './old-names.js';
import type { PageSetup } from './page-setup.js';
import type { StorageArea } from './storage-area.js';
import { storageNameOf, StorageSlot } from './storage-slot.js';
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
  /** The page's own place, while the game in hand is from its former one. */
  #ownSlot?: StorageSlot;
  #preferences: Preferences = {};
  #day?: string;
  /** The newest that this table has read or written. */
  #known?: Kept;
  /** Whether storage holds that, with these preferences. Writing it again would only wake the other tabs. */
  #isCurrent = false;
  #isFollowing = false;
  #hasWarned = false;

  constructor(ruleset: Ruleset<V>, area: StorageArea, owner: Owner<V>) {
    this.#ruleset = ruleset;
    this.#area = area;
    this.#owner = owner;
  }

  /** Turns to the place for these attributes, and returns the game that is there, if any. */
  open({ place, day }: PageSetup<V>): Game<V> | undefined {
    const { id } = this.#ruleset;
    const own = place && new StorageSlot(this.#area, storageNameOf(id, place));
    this.#slot = own;
    this.#ownSlot = undefined;
    this.#day = day;
    this.#known = undefined;
    this.#setLoadError(undefined);
    return this.#guarded(() => {
      const former = own?.isEmpty && findOldName(this.#area, id, place!);
      if (former) [this.#slot, this.#ownSlot] = [new StorageSlot(this.#area, former.name), own];
      const game = this.#readNews();
      // The first save copies it to its own place. One with misread seats is not the page's game, and stays where it is.
      if (former && !former.isMisread) this.leaveFormerPlace();
      return game;
    });
  }

  /** Turns from an old release's name to the page's own place. Returns whether the table was still at the old one. */
  leaveFormerPlace(): boolean {
    if (!this.#ownSlot) return false;
    [this.#slot, this.#ownSlot, this.#known] = [this.#ownSlot, undefined, undefined];
    this.#setLoadError(undefined);
    return true;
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
  #readNews(): Game<V> | undefined {
    const slot = this.#slot;
    const stored = slot?.read();
    if (!slot || !stored) return undefined;
    // Opened before anything else is looked at, so that a save from a newer release is never written over.
    const game = restoreGame(this.#ruleset, stored.game);
    this.#setLoadError(undefined);
    const found = { slot: slot.number, day: stored.day, revision: stored.revision, game: game.save() };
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
    const game = slot && this.#owner.game()?.save();
    if (!slot || !game) return;
    const known = this.#known;
    if (this.#isCurrent && known && isSameGame(known.game, game)) return;
    const goesOn = known && movesAhead(known.game, game);
    const revision = (known?.revision ?? 0) + (goesOn ? 0 : 1);
    slot.write({ game, preferences: this.#preferences, day: this.#day, revision });
    this.#known = { slot: slot.number, day: this.#day, revision, game };
    this.#isCurrent = true;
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
      if (error instanceof SaveError) {
        this.#setLoadError(error);
      } else if (!this.#hasWarned) {
        this.#hasWarned = true;
        this.#owner.onNotice('storage');
      }
      return undefined;
    }
  }
}
