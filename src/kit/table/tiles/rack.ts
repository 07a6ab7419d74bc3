import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { best, range } from '../../../engine/data.js';
import { isSettled, type Move, type View } from '../../../engine/view.js';
import { idOf } from '../../tiles/tiles.js';
import type { Say } from '../../../locales/speaker.js';
import { moveWithArrows } from '../../../table/view/access/focus.js';
import type { BoardTools, MenuItem } from '../../../table/view/board.js';
import { px, vars } from '../../../table/view/parts/vars.js';
import type { Plan, Point } from '../../../table/model/places.js';
import { centreOf } from '../../../table/view/motion/space.js';
import { distance } from '../../../table/layout/rect.js';
import type { TableState } from '../../../table/model/table-state.js';
import { whenChanged } from '../../../table/view/parts/regions.js';
import { scrolledTo } from '../../../table/view/parts/scrolled.js';
import { dealOf, tilesOf } from './arrangement.js';
import { followDrag, withoutFling } from './follow-drag.js';
import { fitAtSeats } from './seat-tiles.js';
import { renderTile, type HandsView } from './tile.js';
import { nameTile } from './words.js';

type State = TableState<HandsView>;
type Tools = Pick<BoardTools<View>, 'motion' | 'redraw' | 'announce' | 'focus' | 'prefer'>;

/** How one tile of the hand stands. */
export interface Held {
  playable?: boolean;
  /** Set where a tile is picked first, and played afterwards. */
  picked?: boolean;
  best?: boolean;
  /** What a screen reader says after its name, such as what its `look` stands for. */
  tag?: string;
  /** For a tile that lies on its side: its halves from the left. */
  lying?: string;
  /** A class of the board's own. */
  look?: string;
}

/** What a board may tell its rack. A tile is playable if some move is `{ type: 'play', tile }`. */
export interface RackOptions {
  /** The tiles to show, in the game's own order, which holds until the player changes it. */
  order?(tiles: string[]): string[];
  /** When this changes, the game's order takes over again. */
  basis?: unknown;
  /** The spot that new tiles come from, if not the middle of the table. */
  from?: string;
  /** Whether a review lists the open hands here, though they would fit at their seats. */
  listsHands?: boolean;
  held?(tile: string): Held;
  /** A playable tile has been tapped. */
  onPick?(tile: string): void;
  /** A playable tile is being dragged; with none, it has been put back. */
  onLift?(tile: string | undefined): void;
  /** It has been dropped on the cloth. */
  onDrop?(tile: string, at: Point): void;
  /** Given where the board keeps the order itself. It returns what a screen reader should hear of the new order. */
  onArrange?(tiles: string[]): string;
  /** Given where the rack has two rows, between which the player moves tiles. */
  row?: Row;
}

interface Row {
  /** Its class, what a screen reader calls it, and what stands before its tiles. */
  look: string;
  name: string;
  lead?: unknown;
  /** Whether a tap moves a tile to the other row, and plays none. */
  isSorting: boolean;
  isOverOther(at: Point): boolean;
  /** `at` is where it was dropped, if it was dragged. */
  onCross(tile: string, at?: Point): void;
}

/** A drag that ends this near its start was a tap that slid. */
const SLID_TAP = 22;
/** Nobody aims a tile this fast: a finger that is gone so soon was trying to scroll the page. */
const FLICK_MS = 130;
const SORT_ICON = 'M4 6h16M4 12h11M4 18h6';
const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

function sizesOf({ rack }: Plan): unknown {
  return vars({ tile: px(rack.tile), spare: px(rack.spare ?? 0) });
}

function renderBacks({ plan, view, near }: State): TemplateResult {
  return html`<div class="hand" part="hand" ${sizesOf(plan)}>
    ${range(plan.rack.scrolls ? 7 : view.handSizes[near]).map(() => html`<pipworks-tile class="held" part="tile" upright aria-hidden="true"></pipworks-tile>`)}
  </div>`;
}

/** The hand at the table's near edge, in the order that its player has put it in. */
export class Rack {
  readonly #tools: Tools;
  #drawn!: { state: State; options: RackOptions; tiles: string[] };

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  get #basis(): string {
    return String(this.#drawn.options.basis);
  }

  get #selector(): string {
    return `.${this.#drawn.options.row?.look ?? 'hand'}`;
  }

  #arrange(tiles: string[]): string {
    const { options, state } = this.#drawn;
    const news = options.onArrange?.(tiles) ?? '';
    if (!options.onArrange) {
      const order = { ...dealOf(state.view, state.near), basis: this.#basis, tiles };
      this.#tools.prefer({ orders: { ...state.preferences.orders, [state.near]: order } });
    }
    this.#tools.motion.expect();
    this.#tools.redraw();
    return news;
  }

  /** For the menu: puts the highest tiles first. `withLaying` has its label. */
  sorting(say: Say): MenuItem {
    const run = (): void => void this.#arrange([...this.#drawn.tiles].sort((a, b) => idOf(b) - idOf(a)));
    return { label: say('hand.sort'), icon: SORT_ICON, run };
  }

  /** The place in the row of a tile that comes from elsewhere and is dropped here. */
  gapNearest(at: Point): number {
    const { place, isPast } = this.#nearest(at);
    return place + Number(isPast);
  }

  /** The near seat's hand, or its backs for those who only watch. In a review, all hands that have no room at their seats. */
  render(state: State, options: RackOptions = {}): unknown {
    const { view, near, guide } = state;
    const isReviewed = view.hands && !view.ending && !isSettled(view);
    if (isReviewed && (options.listsHands || !fitAtSeats(state)))
      return guide?.openHands!(state, view.hands!);
    const tiles = view.hands?.[near] ?? (view.seat === null ? undefined : view.hand);
    if (!tiles) return renderBacks(state);
    return this.#renderHand(state, options, options.order?.([...tiles]) ?? tiles);
  }

  #renderHand(state: State, options: RackOptions, given: readonly string[]): TemplateResult {
    const { say, plan, near, view, preferences } = state;
    const { row, from = 'field' } = options;
    this.#drawn = { state, options, tiles: [] };
    const order = options.onArrange ? undefined : preferences.orders?.[near];
    const arranged = order?.basis === this.#basis ? tilesOf(order, view, near) : [];
    const kept = arranged.filter((tile) => given.includes(tile));
    const tiles = [...kept, ...given.filter((tile) => !kept.includes(tile))];
    const playable = tiles.filter((tile) => this.#held(tile).playable);
    // Where not all are in sight, those that can be played come to the front.
    const isSorted = plan.rack.scrolls && !options.onArrange;
    if (isSorted) tiles.sort((a, b) => Number(playable.includes(b)) - Number(playable.includes(a)));
    this.#drawn.tiles = tiles;
    const holdings = tiles.map((tile) => this.#held(tile));

    const renderHeld = (tile: string, place: number): TemplateResult => {
      const { playable: mayPlay, picked, best: isBest, tag, lying, look = '' } = holdings[place];
      return html`<button
        type="button"
        class="held ${mayPlay ? 'playable' : ''} ${isBest ? 'best' : ''} ${look}"
        data-tile=${tile}
        data-key=${tile}
        data-from=${from}
        data-focus=${mayPlay ? 1 : nothing}
        tabindex=${mayPlay || (!playable.length && tile === tiles[0]) ? 0 : -1}
        data-means=${row?.isSorting ? `${row.look} ${tile}` : tile}
        aria-pressed=${picked ?? nothing}
        aria-disabled=${!mayPlay && !row?.isSorting}
      >
        <span class="unseen">${[nameTile(say, tile), tag].filter(Boolean).join(', ')}</span>
        ${renderTile(state, lying ?? tile, !lying)}
      </button>`;
    };
    return html`<div
      class="hand ${row?.look ?? ''} ${playable.length ? 'choosing' : ''} ${plan.rack.scrolls ? 'scrolls' : ''}"
      part="hand"
      role="group"
      aria-label=${row?.name ?? say('hand')}
      ${sizesOf(plan)}
      ${scrolledTo(0, isSorted && playable.length && state.version)}
      data-drags
      @click=${this.#onClick}
      @keydown=${this.#onKey}
      @pointerdown=${this.#onPress}
      @touchmove=${withoutFling}
    >
      ${row?.lead}
      ${whenChanged(state, [tiles, holdings, from, row?.isSorting, row?.look, state.view.options.set], () => repeat(tiles, (tile) => tile, renderHeld))}
    </div>`;
  }

  #held(tile: string): Held {
    const { state, options } = this.#drawn;
    const plays = (move: Move & { tile?: string }): boolean => move.type === 'play' && move.tile === tile;
    const usual = { playable: state.moves.some(plays), best: state.hint && plays(state.hint[0].move) };
    return { ...(!options.row?.isSorting && usual), ...options.held?.(tile) };
  }

  #pick(tile: string): void {
    const { options } = this.#drawn;
    if (options.row?.isSorting) options.row.onCross(tile);
    else if (this.#held(tile).playable) options.onPick?.(tile);
  }

  #move(tile: string, to: number): string {
    const tiles = this.#drawn.tiles.filter((other) => other !== tile);
    tiles.splice(to, 0, tile);
    return this.#arrange(tiles);
  }

  /** The second of a double tap does not put back what the first has picked. */
  readonly #onClick = ({ target, detail }: MouseEvent): void => {
    const tile = (target as Element).closest<HTMLElement>('.held')?.dataset.tile;
    if (tile && !(detail > 1 && this.#held(tile).picked)) this.#pick(tile);
  };

  /** With Shift, the arrows take the tile along. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const { tiles, state, options } = this.#drawn;
    const { tile } = (event.target as HTMLElement).dataset;
    const step = STEPS[event.key];
    if (event.shiftKey && tile && options.row && /^Arrow(Up|Down)$/.test(event.key)) {
      event.preventDefault();
      return options.row.onCross(tile);
    }
    if (!event.shiftKey || !tile || !step) return moveWithArrows(event);
    event.preventDefault();
    const to = tiles.indexOf(tile) + step;
    if (!tiles[to]) return;
    const news = this.#move(tile, to);
    this.#tools.focus(`.held[data-tile="${tile}"]`);
    const moved = state.say('hand.moved', {
      tile: nameTile(state.say, tile),
      n: to + 1,
      total: tiles.length,
    });
    this.#tools.announce(`${moved} ${news}`.trim());
  };

  readonly #onPress = (press: PointerEvent): void => {
    const { motion, redraw } = this.#tools;
    const button = (press.target as Element).closest<HTMLElement>('.held');
    if (!button) return;
    const tile = button.dataset.tile!;
    // A tile that could not be played when it was taken up is only being moved along the rack.
    const mayPlay = !!this.#held(tile).playable;
    followDrag(press, button, motion, {
      onStart: () => {
        button.toggleAttribute('data-dragged', true);
        if (mayPlay) this.#drawn.options.onLift?.(tile);
      },
      onMove: ({ x, y }) => button.style.setProperty('transform', `translate(${x}px, ${y}px)`),
      onEnd: (at, by, ms) => {
        const { options, state } = this.#drawn;
        motion.expect();
        button.toggleAttribute('data-dragged', false);
        button.style.removeProperty('transform');
        redraw();
        const { field, rack } = state.plan;
        const isOnField =
          at &&
          at.x > 0 &&
          at.x < state.plan.width &&
          at.y > field.y - rack.tile &&
          at.y < field.y + field.height;
        const hasSlid = at && Math.hypot(by.x, by.y) < SLID_TAP;
        const isFlick = press.pointerType === 'touch' && ms < FLICK_MS;
        if (isOnField && mayPlay && !hasSlid && !isFlick) options.onDrop?.(tile, at);
        options.onLift?.(undefined);
        if (hasSlid && (mayPlay || options.row?.isSorting)) this.#pick(tile);
        else if (at && !isOnField && options.row?.isOverOther(at)) options.row.onCross(tile, at);
        else if (at && at.y > rack.y - rack.tile / 2 && !isOnField) this.#move(tile, this.#nearest(at).place);
      },
    });
  };

  #nearest(at: Point): { place: number; isPast: boolean } {
    const { motion } = this.#tools;
    const toLocal = motion.localiser();
    const centres = motion.findAll(`${this.#selector} .held`).map((each) => toLocal(centreOf(each)));
    const nearest = best(centres, (centre) => -distance(centre, at));
    return nearest
      ? { place: centres.indexOf(nearest), isPast: at.x > nearest.x }
      : { place: 0, isPast: false };
  }
}
