import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { best, range } from '../../engine/data.js';
import type { View } from '../../engine/view.js';
import { moveWithArrows } from '../table/access/focus.js';
import type { BoardTools } from '../table/board.js';
import { px, type Point } from '../table/frame/rect.js';
import { centreOf, distance } from '../table/motion/space.js';
import { vars } from '../table/motion/vars.js';
import type { TableState } from '../table/state/table-state.js';
import { follow } from './follow.js';
import { renderTile, type TileView } from './tile.js';
import { nameTile } from './words.js';

type State = TableState<TileView>;
type Tools = Pick<BoardTools<View>, 'motion' | 'redraw' | 'announce' | 'focus'>;

/** How one tile of the hand stands. */
export interface Held {
  playable?: boolean;
  /** Set where a tile is picked first, and played afterwards. */
  picked?: boolean;
  best?: boolean;
  /** What a mark on the tile stands for. */
  tag?: string;
}

export interface Hand {
  /** In the game's own order, which holds until the player changes it. */
  tiles: readonly string[];
  /** When this changes, the game's order takes over again. */
  basis?: unknown;
  /** The spot that new tiles come from. */
  from: string;
  held?(tile: string): Held;
  onPick?(tile: string): void;
  /** A playable tile is being dragged; with none, it has been put back. */
  onLift?(tile: string | undefined): void;
  onDrop?(tile: string, at: Point): void;
}

/** A drag that ends this near its start was a tap that slid. */
const SLID_TAP = 22;
/** A finger that is gone this soon was trying to scroll the page. */
const FLICK_MS = 250;
const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** The hand at the table's near edge, in the order that its player has put it in. */
export class Rack {
  readonly #tools: Tools;
  /** By seat, as several people may share the device. */
  readonly #orders = new Map<number, { basis: string; tiles: string[] }>();
  #drawn!: { state: State; hand: Hand; tiles: string[] };

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  get #basis(): string {
    return `${this.#drawn.state.view.round} ${this.#drawn.hand.basis}`;
  }

  arrange(tiles: string[]): void {
    this.#orders.set(this.#drawn.state.near, { basis: this.#basis, tiles });
    this.#tools.motion.expect();
    this.#tools.redraw();
  }

  render(state: State, hand: Hand): TemplateResult {
    const { say, plan, near } = state;
    const held = (tile: string): Held => hand.held?.(tile) ?? {};
    const version = this.#drawn?.state.version;
    this.#drawn = { state, hand, tiles: [] };
    const order = this.#orders.get(near);
    const kept = order?.basis === this.#basis ? order.tiles.filter((tile) => hand.tiles.includes(tile)) : [];
    const tiles = [...kept, ...hand.tiles.filter((tile) => !kept.includes(tile))];
    const playable = tiles.filter((tile) => held(tile).playable);
    // Where not all are in sight, those that can be played come to the front.
    if (plan.rack.scrolls) tiles.sort((a, b) => Number(playable.includes(b)) - Number(playable.includes(a)));
    this.#drawn.tiles = tiles;
    if (plan.rack.scrolls && playable.length && state.version !== version)
      this.#tools.motion.find('.hand')?.scroll(0, 0);

    const renderHeld = (tile: string): TemplateResult => {
      const { playable: mayPlay, picked, best: isBest, tag } = held(tile);
      return html`<button
        type="button"
        class="held ${mayPlay ? 'playable' : ''} ${isBest ? 'best' : ''} ${tag ? 'tagged' : ''}"
        data-tile=${tile}
        data-key=${tile}
        data-from=${hand.from}
        data-focus=${mayPlay ? 1 : nothing}
        tabindex=${mayPlay || (!playable.length && tile === tiles[0]) ? 0 : -1}
        data-means=${tile}
        aria-pressed=${picked ?? nothing}
        aria-disabled=${!mayPlay}
      >
        <span class="unseen">${[nameTile(say, tile), tag].filter(Boolean).join(', ')}</span>
        ${renderTile(state, tile)}
      </button>`;
    };
    return html`<div
      class="hand ${playable.length ? 'choosing' : ''} ${plan.rack.scrolls ? 'scrolls' : ''}"
      part="hand"
      role="group"
      aria-label=${say('hand')}
      ${vars({ tile: px(plan.rack.tile) })}
      data-drags
      @click=${this.#onClick}
      @keydown=${this.#onKey}
      @pointerdown=${this.#onPress}
    >
      ${repeat(tiles, (tile) => tile, renderHeld)}
    </div>`;
  }

  /** The near seat's tiles, face down, for those who only watch. */
  renderBacks({ plan }: State, count: number): TemplateResult {
    return html`<div class="hand" part="hand" ${vars({ tile: px(plan.rack.tile) })}>
      ${range(plan.rack.scrolls ? 7 : count).map(() => html`<pipworks-tile class="held" part="tile" upright aria-hidden="true"></pipworks-tile>`)}
    </div>`;
  }

  #pick(tile: string): void {
    const { hand } = this.#drawn;
    if (hand.held?.(tile).playable) hand.onPick?.(tile);
  }

  #move(tile: string, to: number): void {
    const tiles = this.#drawn.tiles.filter((other) => other !== tile);
    tiles.splice(to, 0, tile);
    this.arrange(tiles);
  }

  readonly #onClick = ({ target }: Event): void => {
    const tile = (target as Element).closest<HTMLElement>('.held')?.dataset.tile;
    if (tile) this.#pick(tile);
  };

  /** With Shift, the arrows take the tile along. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const { tiles, state } = this.#drawn;
    const { tile } = (event.target as HTMLElement).dataset;
    const step = STEPS[event.key];
    if (!event.shiftKey || !tile || !step) return moveWithArrows(event);
    event.preventDefault();
    const to = tiles.indexOf(tile) + step;
    if (!tiles[to]) return;
    this.#move(tile, to);
    this.#tools.focus(`.held[data-tile="${tile}"]`);
    this.#tools.announce(
      state.say('hand.moved', { tile: nameTile(state.say, tile), n: to + 1, total: tiles.length }),
    );
  };

  readonly #onPress = (press: PointerEvent): void => {
    const { motion, redraw } = this.#tools;
    const button = (press.target as Element).closest<HTMLElement>('.held');
    if (!button) return;
    const tile = button.dataset.tile!;
    // A tile that could not be played when it was taken up is only being moved along the rack.
    const mayPlay = !!this.#drawn.hand.held?.(tile).playable;
    follow(press, button, motion, {
      onStart: () => {
        button.toggleAttribute('data-dragged', true);
        if (mayPlay) this.#drawn.hand.onLift?.(tile);
      },
      onMove: ({ x, y }) => button.style.setProperty('transform', `translate(${x}px, ${y}px)`),
      onEnd: (at, by) => {
        const { hand, state } = this.#drawn;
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
        const isFlick =
          press.pointerType === 'touch' &&
          state.displayOptions.speed !== 'instant' &&
          performance.now() - press.timeStamp < FLICK_MS;
        if (isOnField && mayPlay && !hasSlid && !isFlick) hand.onDrop?.(tile, at);
        hand.onLift?.(undefined);
        if (hasSlid && mayPlay) this.#pick(tile);
        else if (at && at.y > rack.y - rack.tile / 2 && !isOnField) this.#move(tile, this.#placeNearest(at));
      },
    });
  };

  #placeNearest(at: Point): number {
    const { motion } = this.#tools;
    const toLocal = motion.localiser();
    const buttons = motion.findAll('.held');
    return buttons.indexOf(best(buttons, (each) => -distance(toLocal(centreOf(each)), at)));
  }
}
