import type { ReactiveController, ReactiveElement } from 'lit';
import { SetupError } from '../../engine/errors.js';
import { Game, type Change } from '../../engine/game.js';
import { deriveSeed, freshSeed } from '../../engine/random.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seats.js';
import { seatsOf, type Setup } from '../../engine/setup.js';
import { isSettled, type View } from '../../engine/view.js';
import type { MessageKey } from '../../locales/messages.js';
import { valuesOf } from './attributes.js';
import { announce } from './events.js';
import { Keeper } from './keeper.js';
import { readPageSetup, type PageSetup } from './page-setup.js';

type Host = ReactiveElement & { seed?: unknown; script?: unknown; storageKey?: unknown };

interface Watcher<V extends View> {
  onStart(): void;
  /** `view` is a spectator's, after the change. */
  onChange(change: Change<V>, view: V): void;
  onNotice(notice: MessageKey): void;
}

/** Moves that nobody would call a decision when they are the only one. */
const ROUTINE = ['roll', 'pass', 'draw', 'continue'];

/** Holds a table's game: starts it from the attributes, subscribes to it, and tells the page what happens. */
export class GameController<V extends View> implements ReactiveController {
  game?: Game<V>;
  seats: Seat[] = [];
  readonly keeper: Keeper<V>;

  readonly #host: Host;
  readonly #ruleset: Ruleset<V>;
  readonly #watcher: Watcher<V>;
  #page?: PageSetup<V>;
  #storageKey?: string;
  #refused?: SetupError;
  #unsubscribe?: () => void;

  constructor(host: Host, ruleset: Ruleset<V>, watcher: Watcher<V>) {
    (this.#host = host).addController(this);
    this.#ruleset = ruleset;
    this.#watcher = watcher;
    this.keeper = new Keeper(host, ruleset, {
      current: () => this.game,
      resume: (game) => this.start(game, true),
      onDamage: (error) => this.report(error),
      onNotice: (notice) => watcher.onNotice(notice),
    });
  }

  /** The game and the table refer only to each other, so a table that is dropped needs no tearing down. */
  hostConnected(): void {
    this.#host.requestUpdate();
  }

  /** What stops play until it is put right. The game in hand is kept meanwhile. */
  get problem(): Error | undefined {
    return this.#refused ?? this.keeper.damage;
  }

  get people(): number[] {
    return this.seats.flatMap((seat, index) => (seat.bot ? [] : [index]));
  }

  /**
   * Reads the rule attributes, and starts a game if they now come to a different one.
   * Returns whether it did. `instead` is started in place of the game that they ask for.
   */
  configure(badLook?: SetupError, instead?: Game<V>): boolean {
    const host = this.#host;
    let page: PageSetup<V> | undefined;
    let refused = badLook;
    try {
      page = readPageSetup(this.#ruleset, valuesOf(host, this.#ruleset.options), host);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      refused = error;
    }
    const isNews = refused?.message !== this.#refused?.message;
    this.#refused = refused;
    if (refused && isNews) this.report(refused);

    const next = page && (instead || !refused) ? this.#turnTo(page) : undefined;
    if (instead) this.start(instead, true);
    else if (next) this.start(next.game, next.resumed);
    return !!next;
  }

  /** The game to start for these attributes; `undefined` to leave the table as it is. */
  #turnTo(page: PageSetup<V>): { game: Game<V>; resumed: boolean } | undefined {
    const storageKey = String(this.#host.storageKey ?? '').trim() || undefined;
    const sameRules = page.signature === this.#page?.signature;
    if (sameRules && storageKey === this.#storageKey) return undefined;
    // A key that is only added or taken away keeps the game; another key means another game.
    const carriesOn = this.game && sameRules && !(storageKey && this.#storageKey);
    this.#page = page;
    this.#storageKey = storageKey;
    const stored = this.keeper.open(storageKey, page);
    if (stored) return { game: stored, resumed: true };
    if (carriesOn) this.keeper.keep();
    if (carriesOn || this.keeper.damage) return undefined;
    return { game: new Game(this.#ruleset, page.setup, page.seed ?? freshSeed()), resumed: false };
  }

  /** Another game with new luck. Where the page gave a seed, the next one follows from it. */
  rematch(setup?: Setup<V['options']>): void {
    const page = this.#page;
    if (!page || this.#refused) return;
    const last = this.keeper.damage ? undefined : this.game;
    const seed = page.seed === undefined ? freshSeed() : last ? deriveSeed(last.seed, 'rematch') : page.seed;
    this.start(new Game(this.#ruleset, setup ?? last?.setup ?? page.setup, seed), false);
  }

  replay(): void {
    if (this.game) this.start(new Game(this.#ruleset, this.game.setup, this.game.seed), false);
  }

  start(game: Game<V>, resumed: boolean): void {
    this.#unsubscribe?.();
    this.game = game;
    this.seats = seatsOf(game.setup);
    this.#unsubscribe = game.subscribe((change) => this.#changed(game, change));
    this.#watcher.onStart();
    this.keeper.startAfresh();
    this.keeper.keep();
    this.#host.requestUpdate();
    const { options } = game.setup;
    announce(this.#host, 'game-start', { ruleset: this.#ruleset.id, options, seats: this.seats, resumed });
  }

  /** How many moves were made before a person's last decision; -1 if there has been none. */
  get lastDecision(): number {
    const { log, length } = this.game ?? { log: [], length: 0 };
    for (let index = length - 1; index >= 0; index--) {
      const { seat, move, choices } = log[index];
      const routine = choices === 1 && ROUTINE.includes(move.type);
      if (!this.seats[seat].bot && !routine && move.type !== 'accept') return index;
    }
    return -1;
  }

  report(error: Error): void {
    this.#host.requestUpdate();
    const attribute = error instanceof SetupError && { attribute: error.attribute };
    announce(this.#host, 'game-error', { message: error.message, ...attribute });
  }

  #changed(game: Game<V>, change: Change<V>): void {
    const host = this.#host;
    const view = game.view();
    this.#watcher.onChange(change, view);
    this.keeper.keep();
    host.requestUpdate();
    if (change.type !== 'move' || game !== this.game) return;
    announce(host, 'game-move', { seat: change.seat, move: change.move });
    const { round, scores, winners } = view;
    if (isSettled(view)) announce(host, 'game-round-end', { round, scores });
    if (view.phase === 'over') announce(host, 'game-end', { scores, winners });
  }
}
