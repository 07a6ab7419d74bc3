import { html, nothing } from 'lit';
import { best } from '../../../engine/data.js';
import type { MoveOf } from '../../../engine/view.js';
import type { Play, TrainMove } from '../../trains/state.js';
import type { TrainView } from '../../trains/view.js';
import type { Board, BoardTools, MenuItem, SeatView } from '../../../table/board.js';
import { button, tool } from '../../../table/frame/controls.js';
import type { Point } from '../../../table/frame/rect.js';
import type { Award } from '../../../table/motion/motion.js';
import { isBotsTurn } from '../../../table/state/pace-controller.js';
import type { TableState } from '../../../table/state/table-state.js';
import { missedBy, type Ghost } from '../tiles/ghost.js';
import { Rack, type Hand } from '../tiles/rack.js';
import { backsOf } from '../tiles/seat-tiles.js';
import { renderStock } from '../tiles/stock.js';

/** The picked tile on one end, before it has been given a place. */
export type Choice = Pick<Ghost, 'tile' | 'end' | 'isBest' | 'play'>;

export const SCORE_SHEET = 'scores';

/** In pixels. */
const NEAR = 50;

const ICONS = {
  sheet: 'M5 3.5h14v17H5ZM5 8.5h14M10 3.5v17M13 12.5h3m-3 4h3',
  skip: 'm5 6 6 6-6 6m8-12 6 6-6 6',
};

function playsOf<V extends TrainView>({ moves }: TableState<V>, tile: string | undefined): Play[] {
  return (moves as TrainMove[]).filter((move): move is Play => move.type === 'play' && move.tile === tile);
}

/** What the two train games' boards do alike: the hand, picking an end, the stock, skipping and the score sheet. */
export abstract class TrainBoard<V extends TrainView> implements Board<V> {
  protected readonly tools: BoardTools<V>;
  protected readonly hand: Rack;

  /** The tile that is waiting for an end. */
  #picked?: string;
  /** Which of the guide's drawers is open. */
  #drawer?: string;

  constructor(tools: BoardTools<V>) {
    this.tools = tools;
    this.hand = new Rack(tools);
  }

  centre(state: TableState<V>): unknown {
    const [hinted] = state.hint ?? [];
    const choices = this.#distinctPlaysOf(state, this.#picked).map((play) => ({
      ...play,
      isBest: !!hinted && this.isAlike(state.view, play, hinted.move),
      play: () => this.play(play),
    }));
    return this.renderTable(state, choices);
  }

  rack(state: TableState<V>): unknown {
    const { view, near, hint } = state;
    if (view.hands && !view.ending) return state.guide?.openHands!(state, view.hands);
    if (view.seat === null && !view.hands) return this.hand.renderBacks(state, view.handSizes[near]);
    const hinted = hint?.[0].move as TrainMove | undefined;
    return this.renderHand(state, {
      tiles: view.hands?.[near] ?? view.hand,
      from: view.history.length ? 'stock' : 'field',
      held: (tile) => ({
        playable: playsOf(state, tile).length > 0,
        picked: tile === this.#picked || undefined,
        best: hinted?.type === 'play' && tile === hinted.tile,
      }),
      onPick: (tile) => this.#pick(state, tile),
      onLift: (tile) => this.lift(tile),
      onDrop: (tile, at) => this.#drop(state, tile, at),
    });
  }

  facts(state: TableState<V>): unknown {
    return html`${renderStock(state, () => this.play({ type: 'draw' }))}${this.interval(state)}`;
  }

  interval({ say }: TableState<V>): unknown {
    return tool(ICONS.sheet, say('train.sheet'), () => this.toggleDrawer(SCORE_SHEET), {
      name: SCORE_SHEET,
      pressed: this.#drawer === SCORE_SHEET,
    });
  }

  /** In a room the pace is everybody's, so there is nothing to skip. */
  controls(state: TableState<V>): unknown {
    const { say, displayOptions, preferences, company } = state;
    const maySkip =
      isBotsTurn(state) &&
      !company &&
      !state.isStudy &&
      !preferences.skips &&
      displayOptions.speed !== 'instant';
    return maySkip ? button(say('train.skip'), this.tools.skip, { name: 'skip' }) : nothing;
  }

  seat(state: TableState<V>, seat: number): SeatView {
    const { view, say } = state;
    const last = view.history.at(-1);
    const count = view.handSizes[seat];
    const isLast = last?.seat === seat;
    return {
      ...backsOf(state, seat, count),
      mood: !count ? 'glad' : isLast && last.lacked ? 'glum' : undefined,
      says: isLast && last.move.type === 'play' && count === 1 ? say('train.lastTile') : undefined,
    };
  }

  status(state: TableState<V>): string | undefined {
    return this.#distinctPlaysOf(state, this.#picked).length > 1 ? this.askWhere(state) : undefined;
  }

  drawer(state: TableState<V>): unknown {
    return this.#drawer && state.guide?.drawer!(state, () => this.toggleDrawer(), this.#drawer);
  }

  menu({ say, view, preferences, seats, company }: TableState<V>): MenuItem[] {
    const { skips = false } = preferences;
    return [
      { label: say('train.sheet'), icon: ICONS.sheet, run: () => this.toggleDrawer(SCORE_SHEET, true) },
      view.hand.length > 0 && this.hand.sorting(say),
      !company &&
        seats.some(({ bot }) => bot) && {
          label: say('train.skips'),
          icon: ICONS.skip,
          pressed: skips,
          run: () => this.tools.prefer({ skips: !skips }),
        },
    ].filter((item) => !!item);
  }

  /** Points come only at a round's end, and are for the sum to show. */
  awards(): Award[] {
    return [];
  }

  reset(): void {
    this.#picked = undefined;
  }

  back(): boolean {
    const hadAny = !!(this.#drawer ?? this.#picked);
    if (this.#drawer) this.toggleDrawer();
    else if (this.#picked) {
      this.tools.focus(`.held[data-tile="${this.#picked}"]`);
      this.#picked = undefined;
    }
    return hadAny;
  }

  protected abstract renderTable(state: TableState<V>, choices: Choice[]): unknown;
  protected abstract askWhere(state: TableState<V>): string;
  /** Whether the game would go on alike after either move. */
  protected abstract isAlike(view: V, play: Play, other: TrainMove): boolean;

  /** Of ends that are alike, a tile goes to the one that is liked most. */
  protected likingFor(_state: TableState<V>, _end: string): number {
    return 0;
  }

  protected renderHand(state: TableState<V>, hand: Hand): unknown {
    return this.hand.render(state, hand);
  }

  protected play(move: TrainMove): void {
    this.tools.play(move as MoveOf<V>);
  }

  /** Takes a tile up to wait for its end; with none, puts it back. */
  protected lift(tile?: string): void {
    this.#picked = tile;
    this.tools.redraw();
  }

  /** Without a name, closes whichever is open. */
  protected toggleDrawer(name?: string, opens = name !== this.#drawer): void {
    const { focus, loadGuide, redraw } = this.tools;
    focus(name && opens ? '.drawer' : `[data-name="${this.#drawer}"]`);
    this.#drawer = opens ? name : undefined;
    loadGuide();
    redraw();
  }

  /** Of the plays that come to the same, only one. */
  #distinctPlaysOf(state: TableState<V>, tile: string | undefined): Play[] {
    const { view } = state;
    const plays = playsOf(state, tile);
    const alike = (play: Play): Play[] => plays.filter((other) => this.isAlike(view, play, other));
    return plays.filter((play) => best(alike(play), ({ end }) => this.likingFor(state, end)) === play);
  }

  /** A tile that is dropped far from every ghost, and not clearly nearer to one, asks where it should go. */
  #drop(state: TableState<V>, tile: string, at: Point): void {
    const miss = (play: Play): number => missedBy(this.tools.motion, play, at);
    const [nearest, next] = this.#distinctPlaysOf(state, tile).sort((a, b) => miss(a) - miss(b));
    if (next && miss(nearest) > Math.max(NEAR, miss(next) / 2)) queueMicrotask(() => this.#pick(state, tile));
    else if (nearest) this.play(nearest);
  }

  #pick(state: TableState<V>, tile: string): void {
    const plays = this.#distinctPlaysOf(state, tile);
    // After a last tile, the end makes no difference.
    if (plays.length === 1 || state.view.hand.length === 1) return this.play(plays[0]);
    if (this.#picked === tile) return this.lift();
    this.lift(tile);
    this.#drawer = undefined;
    this.tools.focus('.ghost');
    this.tools.announce(this.askWhere(state));
  }
}
