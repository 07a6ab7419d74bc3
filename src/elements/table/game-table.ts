import { ContextProvider } from '@lit/context';
import { LitElement, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Game, SavedGame } from '../../engine/game.js';
import type { Players } from '../../engine/seats.js';
import type { MoveOf, Script, View } from '../../engine/view.js';
import { looks, propertiesFor, texts, type Looks } from './attributes.js';
import { tableContext, type TableState } from './context.js';
import type { Definition } from './definition.js';
import { renderTable } from './layout.js';
import type { TablePart } from './parts/part.js';
import { tableStyles } from './styles/index.js';
import { Table } from './table.js';

type Flag = boolean | string | null;

/**
 * What every game tag has.
 *
 * @fires {CustomEvent} game-start - A game has begun or was resumed: `{ ruleset, options, seats, resumed }`.
 * @fires {CustomEvent} game-move - A move was made: `{ seat, move }`.
 * @fires {CustomEvent} game-round-end - A round is over: `{ round, scores }`, with the totals so far.
 * @fires {CustomEvent} game-end - The game is over: `{ scores, winners }`.
 * @fires {CustomEvent} game-error - An attribute or a save was refused: `{ message, attribute? }`.
 *
 * @csspart rim - The frame around the table.
 * @csspart table - The playing surface.
 * @csspart scoreboard - The row of seats.
 * @csspart seat - One seat's plaque. The seat on turn also has the part `active`.
 * @csspart status - The line that says whose turn it is.
 * @csspart button - Each button that is not a piece.
 * @csspart log - The list of moves.
 * @csspart hint - The list of choices that a hint shows.
 * @csspart panel - Each panel over the table. It also has one of the parts `help`, `settings`, `result` and `error`.
 *
 * @cssprop --pipworks-surface - The cloth.
 * @cssprop --pipworks-text - Text on the cloth and on panels.
 * @cssprop --pipworks-accent - Whatever can be played or pressed now.
 * @cssprop --pipworks-accent-text - Text on the accent colour.
 * @cssprop --pipworks-panel - The background of plaques, the log and panels.
 * @cssprop --pipworks-rim - The frame.
 * @cssprop --pipworks-piece - The faces of dice, cards and tiles.
 * @cssprop --pipworks-piece-back - The backs of cards and tiles.
 * @cssprop --pipworks-pip - Pips.
 * @cssprop --pipworks-radius - The roundness of the table's corners.
 * @cssprop --pipworks-font - The font family.
 */
export abstract class GameTable<V extends View> extends LitElement {
  static override properties: PropertyDeclarations = propertiesFor(looks, texts);

  static override styles: CSSResultGroup = tableStyles;

  declare players?: Players | null;
  declare seed?: string | number | null;
  declare script?: Script | string | null;
  declare storageKey?: string | null;
  declare speed?: Looks['speed'] | (string & {}) | null;
  declare theme?: Looks['theme'] | (string & {}) | null;
  declare hints?: Flag;
  declare sound?: Flag;
  declare noUndo?: Flag;
  declare noSettings?: Flag;

  /** @internal */
  protected readonly table: Table<V>;
  readonly #provider = new ContextProvider(this, { context: tableContext });

  /** @internal */
  constructor(definition: Definition<V>) {
    super();
    this.table = new Table(this, definition, {
      onReset: () => this.positionChanged(),
      onMove: (seat, move) => this.animateMove(seat, move),
      onDeal: () => this.animateDeal(),
    });
  }

  /** The headless game, replaced at each `game-start`. A move made through it shows on the table. */
  get game(): Game<V> | undefined {
    if (!this.table.session.game && this.isConnected) this.table.readAttributes();
    return this.table.session.game;
  }

  /** Starts another game with the same seats and rules, and new luck. */
  newGame(): void {
    if (!this.table.readAttributes()) this.table.session.rematch();
  }

  /** The game as plain JSON, for `load`; `undefined` while a bad attribute has kept any from starting. */
  save(): SavedGame<V> | undefined {
    this.table.readAttributes();
    return this.table.session.game?.save();
  }

  /** Opens a save, or its JSON text. If it cannot, it says why, fires `game-error`, keeps the game and returns false. */
  load(saved: SavedGame | string): boolean {
    return this.table.load(saved);
  }

  /** @internal The pieces. */
  protected abstract renderBoard(state: TableState<V>): unknown;

  /** @internal The buttons under them, while a round is in play. */
  protected abstract renderControls(state: TableState<V>): unknown;

  /** @internal Called as a move is made, while the pieces still lie as they did before it. */
  protected abstract animateMove(seat: number, move: MoveOf<V>): void;

  /** @internal Called once a new round's pieces are in place. */
  protected animateDeal(): void {}

  /** @internal The place to drop whatever the player had half chosen. */
  protected positionChanged(): void {}

  /** @internal What to say in place of the status line, while a move is half chosen. */
  protected statusNote(): string | undefined {
    return undefined;
  }

  protected override willUpdate(): void {
    this.table.prepare();
    this.#provider.setValue(this.table.state as TableState | undefined);
  }

  protected override render(): TemplateResult {
    return renderTable(this.table, {
      board: (state) => this.renderBoard(state),
      controls: (state) => this.renderControls(state),
      status: () => this.statusNote(),
    });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    const parts = [...(this.renderRoot?.querySelectorAll<TablePart>('[data-part]') ?? [])];
    await Promise.all(parts.map((part) => part.updateComplete));
    return settled;
  }
}
