import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { SaveError } from '../../engine/errors.js';
import type { Game, SavedGame } from '../../engine/game.js';
import { restoreGame } from '../../engine/restore.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { View } from '../../engine/view.js';
import type { PageSetup } from './page-setup.js';
import { Shelf, type Preferences } from './shelf.js';

interface Owner<V extends View> {
  current(): Game<V> | undefined;
  /** Takes up a game that was found in storage. */
  resume(game: Game<V>): void;
  onDamage(error: SaveError): void;
  onNotice(notice: 'notice.storage' | 'notice.elsewhere'): void;
}

/** The moves by which `theirs` is ahead of `ours`; `undefined` if it is another game, or has gone another way. */
function movesAhead(ours: SavedGame, theirs: SavedGame): SavedGame['moves'] | undefined {
  const sameSoFar = JSON.stringify({ ...theirs, moves: theirs.moves.slice(0, ours.moves.length) });
  return sameSoFar === JSON.stringify(ours) ? theirs.moves.slice(ours.moves.length) : undefined;
}

/** Keeps a table's game in storage, and follows it when another tab plays on. */
export class Keeper<V extends View> implements ReactiveController {
  preferences: Preferences = {};
  /** Why the stored game cannot be opened. Nothing is written while this is set. */
  damage?: SaveError;

  readonly #ruleset: Ruleset<V>;
  readonly #owner: Owner<V>;
  #shelf?: Shelf;
  #day?: string;
  #following = false;
  #warned = false;

  constructor(host: ReactiveControllerHost, ruleset: Ruleset<V>, owner: Owner<V>) {
    host.addController(this);
    this.#ruleset = ruleset;
    this.#owner = owner;
  }

  hostConnected(): void {
    addEventListener('storage', this.#catchUp);
    this.#catchUp();
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#catchUp);
  }

  /** Turns to the place for these attributes, and returns the game that is there, if any. */
  open(storageKey: string | undefined, page: PageSetup<V>): Game<V> | undefined {
    this.#shelf = storageKey ? new Shelf(storageKey, this.#ruleset.id, page.written) : undefined;
    this.#day = page.day;
    this.damage = undefined;
    return this.#guarded(() => this.#read());
  }

  /** Leaves a save that cannot be opened where it is, and goes on beside it. */
  startAfresh(): void {
    if (this.damage) this.#shelf?.stepOver();
    this.#warned = false;
    this.damage = undefined;
  }

  keep(): void {
    const game = this.#owner.current();
    if (!game || this.damage || this.#following) return;
    this.#guarded(() => {
      if (this.#shelf?.changedElsewhere) {
        if (this.#follow()) this.#owner.onNotice('notice.elsewhere');
      } else {
        this.#shelf?.write({ game: game.save(), preferences: this.preferences, day: this.#day });
      }
    });
  }

  readonly #catchUp = (): void => {
    this.#guarded(() => this.#shelf?.changedElsewhere && this.#follow());
  };

  #read(): Game<V> | undefined {
    const stored = this.#shelf?.read();
    if (!stored) return undefined;
    // Opened before the date is looked at, so that a save from a newer release is never written over.
    const game = restoreGame(this.#ruleset, stored.game);
    this.preferences = stored.preferences;
    this.damage = undefined;
    if ((stored.day ?? '') < (this.#day ?? '')) return undefined;
    this.#day = stored.day;
    return game;
  }

  /** True if the game on the table had to be given up for the stored one. */
  #follow(): boolean {
    const theirs = this.#read();
    const ours = this.#owner.current();
    if (!theirs) return false;
    const ahead = ours && movesAhead(ours.save(), theirs.save());
    this.#following = true;
    try {
      if (ahead) for (const move of ahead) ours.play(move);
      else this.#owner.resume(theirs);
    } finally {
      this.#following = false;
    }
    return !ahead;
  }

  #guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof SaveError) {
        this.#owner.onDamage((this.damage = error));
      } else if (!this.#warned) {
        this.#warned = true;
        this.#owner.onNotice('notice.storage');
      }
      return undefined;
    }
  }
}
