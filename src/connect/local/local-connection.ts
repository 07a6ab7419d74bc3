import { copy, isRecord } from '../../engine/data.js';
import { SetupError, type SaveError } from '../../engine/errors.js';
import { Game, type SavedGame } from '../../engine/game.js';
import { fetchParts } from '../../engine/on-demand.js';
import { deriveSeed, freshSeed } from '../../engine/random.js';
import { ownSave, readSave } from '../../text/save.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { ownBots, type Seat } from '../../engine/seats.js';
import type { Setup } from '../../engine/setup.js';
import { setupAtHand } from '../../text/plain.js';
import type { MoveOf, View } from '../../engine/view.js';
import type { Connection, NewSetup, Problem, Send, TableMessage, TableRequest } from '../connection.js';
import { Emitter } from '../emitter.js';
import type { Preferences } from '../preferences.js';
import type { Autosave } from './autosave.js';
import { readPageSetup, storing, type PageSetup } from './page-setup.js';
import type { RuleAttributes } from '../page-rules.js';
import { SharedScreen } from './shared-screen.js';
import type { StorageArea } from './storage-area.js';
import type { Study } from './study.js';
import type { Clock } from '../../host/clock.js';
import { Host } from '../../host/host.js';
import { DONE, refused, type Reply } from '../../host/protocol/game.js';
import { updateFor, type HostEvent } from '../../host/update.js';
import { SPECTATOR, type Viewer } from '../../host/permissions.js';

function problemOf(error: SetupError | SaveError): Problem {
  const { code, message } = error;
  return error instanceof SetupError
    ? { kind: 'attribute', code, message, attribute: error.attribute }
    : { kind: 'save', code, message };
}

export interface EarlySave {
  saved: SavedGame;
  parts: Promise<unknown>;
}

/** A host in the page itself. It starts the game that the attributes ask for, stores it, and shares one screen among people. */
export class LocalConnection<V extends View> extends Emitter<TableMessage<V>> implements Connection<V> {
  /** Takes in what the rule attributes do not say, such as moves already made. It throws what it refuses. */
  adjustSetup?: (page: PageSetup<V>) => PageSetup<V>;

  readonly #ruleset: Ruleset<V>;
  readonly #storage: StorageArea;
  readonly #host: Host<V>;
  readonly #screen: SharedScreen<V>;
  /** From the first `storage-key` on. */
  #autosave?: Autosave<V>;
  #preferences: Preferences = {};
  #page?: PageSetup<V>;
  /** As the page last gave them. Another function in the same seat takes over without starting a new game. */
  #seats?: Seat[];
  #study?: Study<V>;
  #refusal?: SetupError;
  #version?: number;
  #isInRoom?: boolean;

  constructor(ruleset: Ruleset<V>, clock: Clock, storage: StorageArea) {
    super();
    this.#ruleset = ruleset;
    this.#storage = storage;
    this.#screen = new SharedScreen(ruleset);
    this.#host = new Host(ruleset, {
      clock,
      onEvent: (event) => this.#forward(event),
      onSolverFailure: () => this.publish({ type: 'notice', code: 'load' }),
      onFault: this.#reportFault,
      askOwnBot: (game, signal) => this.#askOwnBot(game, signal),
      isHeld: (game) =>
        !!(this.#isInRoom || this.#problem || this.#study || this.#viewerOf(game).awaitingHandover),
    });
  }

  get game(): Game<V> | undefined {
    return this.#host.game;
  }

  readonly send = ((request, signal) => this.#handle(request, signal)) as Send<V>;

  /** Follows what other tables write, until the function that this returns is called. */
  watchStorage(): () => void {
    const catchUp = (): void => this.#autosave?.catchUp();
    const stop = this.#storage.watch(catchUp);
    catchUp();
    return stop;
  }

  /**
   * Starts a game if the attributes now come to a different one, and returns whether it did.
   * `otherRefusal` is of an attribute that is not a rule. `instead` is started in place of the game that they ask for.
   */
  configure(attributes: RuleAttributes, otherRefusal?: SetupError, instead?: Game<V>): boolean {
    let page: PageSetup<V> | undefined;
    let refusal = otherRefusal;
    try {
      const read = readPageSetup(this.#ruleset, attributes);
      this.#seats = read.setup.seats;
      page = this.adjustSetup?.(read) ?? read;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      refusal = error;
    }
    const isNews = refusal?.message !== this.#refusal?.message;
    this.#refusal = refusal;
    if (isNews) this.#problemChanged(refusal);

    const next = page && (instead || !refusal) ? this.#turnTo(page) : undefined;
    if (instead) this.#start(instead, true);
    else if (next) this.#start(next.game, next.resumed);
    return !!next;
  }

  /** A save that calls for a part that has yet to come, with the promise of that. Any other is for `open`. */
  early(given: SavedGame | string): EarlySave | undefined {
    const saved = this.#isInRoom ? undefined : ownSave(this.#ruleset, given);
    const parts = saved && this.#fetchPartsFor(saved);
    return parts && { saved: copy(saved) as unknown as SavedGame, parts };
  }

  /** The game in a save, for `configure`. If it cannot be opened, the table is told why. */
  open(saved: SavedGame | string): Game<V> | undefined {
    try {
      if (this.#isInRoom) throw new SetupError('A table in a room cannot load a save.', 'server', 'conflict');
      return readSave(this.#ruleset, saved);
    } catch (error) {
      this.publish({ type: 'error', problem: problemOf(error as SaveError), isNotice: true });
      return undefined;
    }
  }

  /** The game waits while its table is in a room, and is told to the table afresh when that is back. */
  setInRoom(isInRoom: boolean): void {
    this.#isInRoom = isInRoom;
    this.#problemChanged(undefined);
    this.#host.reschedule({ type: 'start', resumed: true });
  }

  /** Another game with new luck. Where the page gave a seed, the next one follows from it. */
  rematch(setup?: Setup<V['options']>): void {
    const page = this.#page;
    if (!page || this.#refusal || (!setup && page.replacesRematch?.())) return;
    const isAfresh = this.#autosave?.hasStraySeats || this.#autosave?.loadError || this.#study;
    const last = isAfresh ? undefined : this.game;
    let seed = page.seed ?? freshSeed();
    if (last && page.seed !== undefined) seed = deriveSeed(last.seed, 'rematch');
    this.#start(new Game(this.#ruleset, setup ?? last?.setup ?? page.setup, seed), false);
  }

  get #problem(): SetupError | SaveError | undefined {
    return this.#refusal ?? this.#autosave?.loadError;
  }

  #viewerOf(game: Game<V>, position = game.position): Viewer & { awaitingHandover: boolean } {
    return this.#study?.viewerOf(position) ?? this.#screen.viewerOf(game, position);
  }

  #askOwnBot(game: Game<V>, signal: AbortSignal): Promise<MoveOf<V> | undefined> | undefined {
    const seat = this.#seats?.[game.position.turn!];
    if (!ownBots.has(seat!)) return undefined;
    return import('./seated-bot.js').then(
      ({ moveOfSeated }) => moveOfSeated(this.#ruleset, game, seat!, signal, this.#reportFault),
      () => void this.publish({ type: 'notice', code: 'load' }),
    );
  }

  readonly #reportFault = (code: Problem['code'], message: string): void =>
    this.publish({ type: 'error', problem: { kind: 'bot', code, message }, isNotice: true });

  async #handle(request: TableRequest<V>, signal?: AbortSignal): Promise<Reply> {
    const { game } = this;
    const viewer = game && !this.#problem ? this.#viewerOf(game) : undefined;
    switch (request.type) {
      case 'prefer':
        this.#preferences = request.preferences;
        this.#autosave?.prefer(request.preferences);
        return DONE;
      case 'rematch':
        return this.#rematchWith(request.setup);
      case 'replay':
        if (!viewer) return refused('not-allowed');
        this.#start(new Game(this.#ruleset, game!.setup, game!.seed), false);
        return DONE;
      case 'reveal':
        if (request.version !== this.#version) return refused('stale');
        if (!viewer?.awaitingHandover) return refused('not-allowed');
        this.#screen.holder = game!.position.turn;
        this.#host.reschedule({ type: 'handover' });
        return DONE;
      default:
        return (
          (viewer && this.#study?.handle(request)) ?? this.#host.handle(request, viewer ?? SPECTATOR, signal)
        );
    }
  }

  #fetchPartsFor({
    options,
    seats,
    script,
  }: Partial<Record<keyof SavedGame, unknown>>): Promise<unknown> | undefined {
    const values = { ...(options as object), ...(!!seats && { players: seats }), script };
    const specs = this.#ruleset.options;
    // The reader knows the other spellings of a name, and they may stand for any option.
    const isAnyGame = isRecord(options) && Object.keys(options).some((name) => !Object.hasOwn(specs, name));
    return fetchParts({ values, specs, isAnyGame });
  }

  #rematchWith(given?: NewSetup): Reply | Promise<Reply> {
    const parts = given && this.#fetchPartsFor(given);
    if (parts) {
      return parts.then(
        () => this.#rematchWith(given),
        () => {
          this.publish({ type: 'notice', code: 'load' });
          return refused('unavailable');
        },
      );
    }
    let setup: Setup<V['options']> | undefined;
    try {
      setup =
        given &&
        setupAtHand(
          this.#ruleset,
          { ...given.options, players: given.seats ?? given.options.players },
          null,
          true,
        );
    } catch (error) {
      if (error instanceof SetupError) return refused('illegal');
      throw error;
    }
    this.rematch(setup);
    return DONE;
  }

  /** The game to start for these attributes; `undefined` to leave the table as it is. */
  #turnTo(page: PageSetup<V>): { game: Game<V>; resumed: boolean } | undefined {
    const sameRules = page.signature === this.#page?.signature;
    const [key, lastKey] = [page.storageKey?.key, this.#page?.storageKey?.key];
    this.#page = page;
    if (sameRules && key === lastKey) return undefined;
    // A key that is only added or taken away keeps the game; another key means another game.
    const carriesOn = this.game && sameRules && !(key && lastKey);
    if (key) this.#autosave ??= this.#createAutosave();
    const found = this.#autosave?.open(page);
    const stored = page.choose ? page.choose(found) : found;
    if (stored) return { game: stored, resumed: true };
    if (carriesOn) this.#autosave?.save();
    if (carriesOn || this.#autosave?.loadError) return undefined;
    return { game: new Game(this.#ruleset, page.setup, page.seed ?? freshSeed()), resumed: false };
  }

  #createAutosave(): Autosave<V> {
    return new storing.module!.Autosave(this.#ruleset, this.#storage, this.#preferences, {
      game: () => this.game,
      resume: (game) => this.#start(game, true),
      onPreferences: (preferences) => this.publish({ type: 'preferences', preferences }),
      onLoadError: (error) => this.#problemChanged(error),
      onNotice: (code) => this.publish({ type: 'notice', code }),
    });
  }

  #start(game: Game<V>, resumed: boolean): void {
    this.#study = this.#page?.prepare?.(game, resumed);
    this.#screen.holder = null;
    this.#autosave?.startAfresh();
    this.#host.start(game, resumed);
  }

  /** The game is stored before anybody hears of the change, as a listener may leave the page. */
  #forward(event: HostEvent<V>): void {
    const { game, position, version } = event;
    if (version !== this.#version) this.#autosave?.save();
    // Storage may have held a newer game, which has taken this one's place.
    if (game !== this.game) return;
    this.#version = version;
    this.#screen.follow(position);
    const viewer = this.#viewerOf(game, position);
    const update = copy({
      ...updateFor(event, viewer),
      ...this.#autosave?.asKept,
      awaitingHandover: viewer.awaitingHandover,
    });
    this.publish({ type: 'update', update: this.#study?.adjust(update) ?? update });
  }

  /** `error` is the new problem, if one has come rather than gone. */
  #problemChanged(error: SetupError | SaveError | undefined): void {
    const problem = this.#problem;
    this.publish({ type: 'hold', ...(problem && { problem: problemOf(problem) }) });
    this.#host.reschedule();
    if (error) this.publish({ type: 'error', problem: problemOf(error) });
  }
}
