import {
  type CSSResultGroup,
  type LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Connection } from '../connect/connection.js';
import { ConnectionSwitch } from '../connect/connection-switch.js';
import { LocalConnection } from '../connect/local/local-connection.js';
import { browserStorage } from '../connect/local/storage-area.js';
import { copy } from '../engine/data.js';
import { quote } from '../engine/errors.js';
import type { Game, SavedGame } from '../engine/game.js';
import { fetchParts, withPartsForAnyGame, type Demand } from '../engine/on-demand.js';
import { kebabCase, type OptionSpecs } from '../engine/options.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Players } from '../engine/seats.js';
import type { MoveOf, Script, View } from '../engine/view.js';
import { systemClock } from '../host/clock.js';
import { refused } from '../host/protocol/game.js';
import { optionsOf, propertiesFor, texts, valuesOf } from '../page/attributes.js';
import { needsRepairs } from '../text/repairs/needs-repairs.js';
import { notPlainIn, readAtHand } from '../text/plain.js';
import { fireEvents, type Listens } from './events.js';
import type { CreateBoard } from '../table/view/board.js';
import type { Definition } from '../table/model/definition.js';
import { displaySpecs, type DisplayOptions } from '../table/model/display-options.js';
import type { Display } from '../table/model/table-state.js';
import { tableStyles } from '../table/view/styles.js';
import { Table } from '../table/table.js';
import { Widget } from '../page/widget.js';

/** A challenge or a study in the page's address, or what is left of a challenge that was cut short. */
const LINKED = /pipworks-(deal\b|study|de?a?$)/;

/** Fetches side by side all that these attributes have to wait for; `undefined` if there is nothing. */
function fetchMissing(demand: Demand): Promise<unknown> | undefined {
  const parts = fetchParts(demand);
  if (!needsRepairs(demand.values)) return parts;
  const repairs = import('../text/repairs/install-repairs.js');
  return Promise.all([parts, repairs.then(({ installRepairs }) => installRepairs())]);
}

type Flag = boolean | string | null;

export interface GameTable<V extends View> {
  addEventListener: Listens<V, this>;
  removeEventListener: Listens<V, this>;
}

/**
 * What every game tag has.
 *
 * @fires {CustomEvent} game-start - A game has begun or was resumed: `{ ruleset, options, seats, resumed }`.
 * @fires {CustomEvent} game-move - A move was made: `{ seat, move }`.
 * @fires {CustomEvent} game-round-end - A round is over: `{ round, scores }`, with the totals so far.
 * @fires {CustomEvent} game-end - The game is over: `{ id, endedAt, scores, winners, roundScores, ruleset, options, seats }`.
 * @fires {CustomEvent} game-puzzle - A puzzle or a lesson was solved, or its solution shown: `{ solved, tries }`.
 * @fires {CustomEvent} game-error - An attribute, a save or a bot’s move was refused: `{ code, message, attribute? }`.
 *
 * @slot heading - Your own title or logo, over the table.
 * @slot result - Your own content, on the result and under a finished puzzle.
 *
 * @csspart heading - The band over the table, with `heading` in it.
 * @csspart commentary - What stands under or beside the table: a replay's moves, a puzzle's question, a comment.
 * @csspart rim - The rail around the table.
 * @csspart table - The playing surface.
 * @csspart scoreboard - All the seats, and the scores.
 * @csspart seat - One seat's plaque. The seat on turn also has the part `active`.
 * @csspart status - The line that says whose turn it is.
 * @csspart button - Each button that is not a piece or the log.
 * @csspart log - The line with the last move, and the list of moves that it opens.
 * @csspart offer - "Learn to play", beside the status until the first move.
 * @csspart hint - The list of choices that a hint shows.
 * @csspart panel - Each panel over the table. Those of help, settings, the result, a room and an error also have the part `help`, `settings`, `result`, `room` or `error`.
 *
 * @cssprop --pipworks-surface - The cloth.
 * @cssprop --pipworks-text - Text on the cloth and on panels.
 * @cssprop --pipworks-accent - Whatever can be played or pressed now.
 * @cssprop --pipworks-accent-text - Text on the accent colour.
 * @cssprop --pipworks-panel - The background of plaques, the log and panels.
 * @cssprop --pipworks-rim - The rail and the rack.
 * @cssprop --pipworks-piece - The faces of dice, cards and tiles.
 * @cssprop --pipworks-piece-back - The backs of cards and tiles.
 * @cssprop --pipworks-piece-back-image - A logo for those backs, as `url(…)`.
 * @cssprop --pipworks-pip - Pips.
 * @cssprop --pipworks-radius - The roundness of the table's corners.
 * @cssprop --pipworks-font - The font family.
 */
export abstract class GameTable<V extends View> extends Widget {
  static override properties: PropertyDeclarations = propertiesFor(displaySpecs, texts);

  static override styles: CSSResultGroup = tableStyles;

  declare players?: Players<V> | null;
  declare seed?: string | number | null;
  declare script?: Script | string | null;
  declare storageKey?: string | null;
  declare server?: string | null;
  declare room?: string | null;
  declare playerName?: string | null;
  declare moves?: string | readonly MoveOf<V>[] | null;
  declare mode?: 'play' | 'replay' | 'puzzle' | 'lesson' | 'study' | (string & {}) | null;
  declare at?: number | string | null;
  declare answer?: string | readonly MoveOf<V>[] | null;
  declare lesson?: string | null;
  declare hand?: string | null;
  declare heading?: string | null;
  declare teamNames?: string | readonly string[] | null;
  declare speed?: DisplayOptions['speed'] | (string & {}) | null;
  declare theme?: DisplayOptions['theme'] | (string & {}) | null;
  declare hints?: Flag;
  declare sound?: Flag;
  declare noUndo?: Flag;
  declare noFaces?: Flag;
  declare noSettings?: Flag;

  readonly #ruleset: Ruleset<V>;
  readonly #displaySpecs: OptionSpecs;
  readonly #local: LocalConnection<V>;
  readonly #connections: ConnectionSwitch<V>;
  readonly #table: Table<V>;
  #hasAskedForRooms = false;
  #article?: { fetchMissing(): Promise<unknown> | undefined };
  #hasAskedForArticle = false;
  /** What the attributes, or a save, are waiting for. */
  readonly #fetching = new Set<Promise<void>>();
  /** Set while the attributes are waiting, with what has last been asked for meanwhile. */
  #waiting?: { loaded?: Game<V>; newGame?: 'after' | 'unless-started' };
  /** A save that is waiting itself. */
  #early?: SavedGame;
  /** The values of all attributes and the address, as they were last read. */
  #given?: unknown[];
  #stopWatchingStorage?: () => void;

  /** @internal */
  constructor(ruleset: Ruleset<V>, definition: Definition<V>, createBoard: CreateBoard<V>) {
    super();
    this.#ruleset = ruleset;
    this.#displaySpecs = { ...displaySpecs, ...definition.displaySpecs };
    this.#local = new LocalConnection(ruleset, systemClock, browserStorage);
    this.#connections = new ConnectionSwitch(this.#local);
    const connection = this.connect(this.#connections);
    this.#table = new Table(this, definition, createBoard, connection);
    connection.subscribe((message) => fireEvents(this, ruleset.id, message));
  }

  /** The headless game, replaced at each `game-start`. A move made through it shows on the table. In a room there is none. */
  get game(): Game<V> | undefined {
    if (!this.#local.game && this.isConnected) this.#readAttributes();
    return this.#connections.room ? undefined : this.#local.game;
  }

  /** @internal The display options, with what the player has chosen over them. */
  get looks(): DisplayOptions {
    return this.#table.tools.model.displayOptions;
  }

  /** Starts another game with the same seats and rules, and new luck. In a room it does nothing. */
  newGame(): void {
    const wasWaiting = !!this.#waiting;
    this.#early = undefined;
    if (this.#readAttributes() || this.#connections.room) return;
    if (this.#waiting) this.#waiting = { newGame: wasWaiting ? 'after' : 'unless-started' };
    else this.#local.rematch();
  }

  /** The game as plain JSON, for `load`; `undefined` in a room, or while a bad attribute has kept any from starting. */
  save(): SavedGame<V> | undefined {
    this.#readAttributes();
    return this.#early ? (copy(this.#early) as SavedGame<V>) : (this.#waiting?.loaded ?? this.game)?.save();
  }

  /** Opens a save, or its JSON text. If it cannot, it says why, fires `game-error`, keeps the game and returns false. */
  load(saved: SavedGame | string): boolean {
    const early = this.#local.early(saved);
    const game = early ? undefined : this.#local.open(saved);
    if (!early && !game) return false;
    this.#early = early?.saved;
    if (game) this.#readAttributes(game);
    if (early) {
      this.#await(early.parts, () => {
        if (this.#early !== early.saved) return;
        this.#early = undefined;
        this.load(early.saved);
      });
    }
    return true;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatchingStorage = this.#local.watchStorage();
    this.renderRoot.addEventListener('slotchange', this.#onSlot);
    addEventListener('hashchange', this.#onAddress);
    this.requestUpdate();
  }

  /** @internal The game and the table refer only to each other, so there is nothing else to tear down. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatchingStorage?.();
    removeEventListener('hashchange', this.#onAddress);
  }

  /** @internal The way from the table to its host. */
  protected connect(local: Connection<V>): Connection<V> {
    return local;
  }

  /** Attributes are read here, so that all that change together start one game. */
  protected override willUpdate(): void {
    this.#readAttributes();
  }

  /** After a move, the piece goes first. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const rest = this.#table.drawLead();
    return rest ? rest.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    this.#table.update();
    super.update(changed);
  }

  protected override render(): TemplateResult {
    return this.#table.render();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    this.#table.nextFrame.hurry();
    let settled = await super.getUpdateComplete();
    while (this.#fetching.size)
      settled = await Promise.all(this.#fetching).then(() => super.getUpdateComplete());
    // The first drawing is followed by one for the size that it was found to have.
    if (!settled && this.isConnected) settled = await super.getUpdateComplete();
    const { loading } = this.#table;
    if (loading) settled = await loading.then(() => super.getUpdateComplete());
    const parts = [...(this.renderRoot?.querySelectorAll<LitElement>('[data-part]') ?? [])];
    // A part that is made while the table is off the page is not drawn until it is back.
    if (this.isConnected) await Promise.all(parts.map((part) => part.updateComplete));
    return settled;
  }

  readonly #onSlot = ({ target }: Event): void => {
    if ((target as HTMLSlotElement).name === 'heading') this.#loadArticle();
  };

  readonly #onAddress = (): void => this.requestUpdate();

  readonly #readAfresh = (instead?: Game<V>): void => {
    this.#given = undefined;
    this.#readAttributes(instead);
    this.requestUpdate();
  };

  /** `updateComplete` waits for it too. If it cannot be had, the table offers a reload. */
  #await<Fetched>(
    fetching: Promise<Fetched>,
    use: (fetched: Fetched) => void,
    onFailure: () => void = this.#table.tools.notices.loadFailed,
  ): void {
    const done = fetching.then(use, onFailure).finally(() => this.#fetching.delete(done));
    this.#fetching.add(done);
  }

  /** The value may be a mistake, which only the reader could have said, so it is named. */
  #cannotRead(demand: Demand): void {
    const { notices, language } = this.#table.tools;
    const name = notPlainIn(demand);
    if (!name) return notices.loadFailed();
    notices.show(
      { text: `${language.say('notice.load')} (${kebabCase(name)}=${quote(demand.values[name])})` },
      true,
    );
  }

  /** The way in for all that an article adds, which a bare tag does without. Its attributes may wait for what is `missing`. */
  #loadArticle(missing?: Promise<unknown>): void {
    const table = this.#table;
    if (this.#hasAskedForArticle) return;
    this.#hasAskedForArticle = true;
    this.#await(withPartsForAnyGame(import('../features/articles/article.js'), missing), ({ Article }) => {
      const article = new Article(this, this.#ruleset, this.#local, table.tools, this.#readAfresh);
      table.plugIn(article);
      this.#article = article;
      this.#readAfresh();
    });
  }

  /** A table that is bound for a room shows no game of its own in the meantime. */
  async #loadRooms(missing?: Promise<unknown>): Promise<void> {
    const connections = this.#connections;
    const { tools } = this.#table;
    this.#hasAskedForRooms = true;
    if (this.room || location.hash.includes('pipworks-room='))
      connections.leadTo(async () => refused('not-allowed'));
    const loaded = await withPartsForAnyGame(import('../features/rooms/rooms.js'), missing).catch(
      tools.notices.loadFailed,
    );
    if (!loaded) return connections.leadTo();
    // A room knows nothing of any one game.
    const table = this.#table as unknown as Table<View>;
    table.plugIn(
      new loaded.Rooms(this, this.#ruleset, connections as unknown as ConnectionSwitch<View>, table.tools),
    );
  }

  /** Takes in whatever has changed, and returns whether that started a game. `instead` is started in any case. */
  #readAttributes(instead?: Game<V>): boolean {
    const options = optionsOf(this, this.#ruleset.options);
    const attributes = { ...valuesOf(this, texts), options };
    const { hash } = location;
    const all = { ...valuesOf(this, { ...this.#displaySpecs, ...texts }), ...options };
    const given = [hash, ...Object.values(all)];
    const isUnchanged = this.#given?.every((value, index) => Object.is(value, given[index]));
    if (isUnchanged && !instead) return false;
    this.#given = given;
    // A bad display option gets its default, so that the table can still show what is wrong.
    const display = optionsOf(this, this.#displaySpecs);
    const { values, problem } = readAtHand(display, this.#displaySpecs);
    this.#table.tools.model.setPageOptions(values as Display['displayOptions']);
    const specs = { ...this.#displaySpecs, ...this.#ruleset.options };
    const demand = { values: { ...all, ...display }, specs, isAnyGame: (this.storageKey ?? '') !== '' };
    const missing = fetchMissing(demand) ?? this.#article?.fetchMissing();
    if (missing)
      this.#await(
        missing,
        () => this.#readAfresh(),
        () => this.#cannotRead(demand),
      );
    if ((this.server || this.room) && !this.#hasAskedForRooms) void this.#loadRooms(missing);
    const isSetUp =
      this.moves || this.mode || this.answer || this.at || this.lesson || this.hand || LINKED.test(hash);
    if (isSetUp || this.heading || this.teamNames || /daily/i.test(`${this.seed}`))
      this.#loadArticle(missing);
    const asked = instead ? { loaded: instead } : (this.#waiting ?? {});
    this.#waiting = missing || (isSetUp && !this.#article) ? asked : undefined;
    if (this.#waiting) return false;
    const hasStarted = this.#local.configure(attributes, problem, asked.loaded);
    if (asked.newGame === 'after' || (asked.newGame && !hasStarted)) this.#local.rematch();
    // A listener to the events just fired may have changed them again.
    return this.#readAttributes() || hasStarted;
  }
}
