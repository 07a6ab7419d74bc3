import { range } from '../../../engine/data.js';
import { HALVES, idOf, setSize } from '../../tiles/tiles.js';
import { copyOpenEnds, lay, noOpenEnds, type OpenEnds } from '../line.js';
import type { DominoOptions } from '../options.js';
import { drawable } from '../rules.js';
import { DOUBLE_BURDEN, pointsInPlay, rounded, wouldOvershoot } from '../scoring.js';
import { variantOf, type Variant } from '../variants.js';
import { openEndsOf, type DominoView } from '../view.js';

export const HIGH = Uint8Array.from(HALVES, ([high]) => high);
export const LOW = Uint8Array.from(HALVES, ([, low]) => low);

/**
 * The rest of one hand with every tile known, in a form that is changed in place. It knows nothing
 * of calls. A property test holds it to the rules.
 */
export class FastTable {
  readonly options: DominoOptions;
  readonly variant: Variant;
  /** Tile ids; only the first `sizes[seat]` of each hand count. */
  readonly hands: Uint8Array[];
  readonly sizes: Int32Array;
  readonly openEnds: OpenEnds = noOpenEnds();
  /** By side: partners share one. */
  readonly scores: Int32Array;
  readonly sides: number;
  /** By seat: the numbers that it was seen to lack, as a mask. */
  readonly lacks: Int32Array;
  /** A hash of all that the view's seat has seen happen since `reset`. */
  seen = 0;
  turn = 0;
  over = false;

  readonly #view: DominoView;
  readonly #openEnds: OpenEnds;
  readonly #hand: number[];
  readonly #lacks: readonly number[];
  readonly #drewAlready: boolean;
  readonly #stock: Uint8Array;
  readonly #pips: Int32Array;
  readonly #burdens: Int32Array;
  #drawn = 0;
  #drawable = 0;
  #drew = false;
  #knocks = 0;

  constructor(view: DominoView, lacks: readonly number[]) {
    const { options, history } = view;
    this.#view = view;
    this.options = options;
    this.variant = variantOf(options);
    this.sides = options.teams ? 2 : options.players;
    this.hands = range(options.players).map(() => new Uint8Array(setSize(options.set)));
    this.sizes = new Int32Array(options.players);
    this.lacks = new Int32Array(options.players);
    this.scores = new Int32Array(this.sides);
    this.#pips = new Int32Array(this.sides);
    this.#burdens = new Int32Array(this.sides);
    this.#stock = new Uint8Array(view.stock);
    this.#openEnds = openEndsOf(view);
    this.#hand = view.hand.map(idOf);
    this.#lacks = lacks;
    this.#drewAlready = history.findLast(({ move }) => move.type !== 'call')?.move.type === 'draw';
  }

  /** Goes back to the view's position. `seats` says who holds each of the first `tiles`; the rest are the stock. */
  reset(tiles: ArrayLike<number>, seats: readonly number[]): void {
    const { hands, sizes } = this;
    const view = this.#view;
    const seat = view.seat!;
    this.turn = seat;
    for (let other = 0; other < sizes.length; other++) {
      sizes[other] = 0;
      this.lacks[other] = this.#lacks[other];
    }
    for (const tile of this.#hand) hands[seat][sizes[seat]++] = tile;
    for (let at = 0; at < seats.length; at++) hands[seats[at]][sizes[seats[at]]++] = tiles[at];
    for (let at = 0; at < view.stock; at++) this.#stock[at] = tiles[seats.length + at];
    for (let side = 0; side < this.sides; side++) this.scores[side] = view.scores[side];
    copyOpenEnds(this.#openEnds, this.openEnds);
    this.#drawable = drawable(this.options, view.stock);
    this.#drew = this.#drewAlready;
    this.#drawn = this.#knocks = this.seen = 0;
    this.over = false;
  }

  get openMask(): number {
    const { open, pips } = this.openEnds;
    let mask = 0;
    for (let end = 0; end < open; end++) mask |= 1 << pips[end];
    return mask;
  }

  get mayDraw(): boolean {
    return this.#drawn < this.#drawable && !(this.#drew && this.options.drawing === 'one');
  }

  canPlay(seat: number): boolean {
    const mask = this.openMask;
    const hand = this.hands[seat];
    for (let at = 0; at < this.sizes[seat]; at++)
      if (mask & ((1 << HIGH[hand[at]]) | (1 << LOW[hand[at]]))) return true;
    return false;
  }

  get isBlocked(): boolean {
    if (this.#drawn < this.#drawable) return false;
    for (let seat = 0; seat < this.sizes.length; seat++) if (this.canPlay(seat)) return false;
    return true;
  }

  /** Lays the tile at position `at` of the hand on turn. `caught` makes it a last tile that costs a penalty. */
  play(at: number, end: number, caught = false): void {
    const { turn, sizes, options, variant, scores } = this;
    const hand = this.hands[turn];
    const tile = hand[at];
    const side = turn % this.sides;
    hand[at] = hand[--sizes[turn]];
    this.#note(tile * 32 + this.openEnds.pips[end]);
    lay(this.openEnds, HIGH[tile], LOW[tile], end, !!variant.spinner);
    this.#knocks = 0;
    if (caught && this.#drawn < this.#stock.length) hand[sizes[turn]++] = this.#stock[this.#drawn++];

    const out = sizes[turn] === 0 && !(variant.bothGoOut && options.teams && sizes[(turn + 2) % 4] > 0);
    const forGoingOut = out && 'out' in variant.handsEnd ? variant.handsEnd.out : 0;
    const points = (variant.inPlay ? pointsInPlay(options, this.openEnds, scores[side]) : 0) + forGoingOut;
    if (points && !wouldOvershoot(options, scores[side], points)) this.add(turn, points);
    if (!out) return this.#next();
    this.over = true;
    if (!forGoingOut) this.count(side, options.scoring);
  }

  draw(): void {
    this.#note(this.turn === this.#view.seat ? -3 - this.#stock[this.#drawn] : -2);
    this.hands[this.turn][this.sizes[this.turn]++] = this.#stock[this.#drawn++];
    this.lacks[this.turn] = 0;
    this.#drew = true;
    this.#knocks = 0;
  }

  pass(): void {
    this.#note(-1);
    this.lacks[this.turn] |= this.openMask;
    if (++this.#knocks >= this.sizes.length && this.isBlocked) this.#settleBlock();
    else this.#next();
  }

  add(seat: number, points: number): void {
    const side = seat % this.sides;
    this.scores[side] += points;
    if (this.scores[side] >= (this.options.target ?? Infinity)) this.over = true;
  }

  /** Ends the hand, and scores the pips for `winner`'s side. */
  count(winner: number, scoring: DominoOptions['scoring']): void {
    const own = this.#weigh()[winner % this.sides];
    let pips = scoring === 'all' ? 0 : scoring === 'difference' ? -2 * own : -own;
    for (let side = 0; side < this.sides; side++) pips += this.#pips[side];
    const stock = this.#stock;
    if (scoring === 'with-stock')
      for (let at = this.#drawn; at < stock.length; at++) pips += HIGH[stock[at]] + LOW[stock[at]];
    this.add(winner, rounded(this.options, pips));
    this.over = true;
  }

  #note(event: number): void {
    this.seen = (Math.imul(this.seen ^ (this.seen >>> 15), 0x2c1b3c6d) + event + 1000) & 0x3fffffff;
  }

  #weigh(): Int32Array {
    for (let side = 0; side < this.sides; side++) this.#pips[side] = this.#burdens[side] = 0;
    for (let seat = 0; seat < this.sizes.length; seat++) {
      for (let at = 0; at < this.sizes[seat]; at++) {
        const tile = this.hands[seat][at];
        this.#pips[seat % this.sides] += HIGH[tile] + LOW[tile];
        if (this.variant.doublesLoseBlocks && HIGH[tile] === LOW[tile])
          this.#burdens[seat % this.sides] = DOUBLE_BURDEN;
      }
    }
    return this.#pips;
  }

  #settleBlock(): void {
    const pips = this.#weigh();
    let least = Infinity;
    let winner = -1;
    for (let side = 0; side < this.sides; side++) {
      const burden = pips[side] + this.#burdens[side];
      if (burden <= least) winner = burden < least ? side : -1;
      least = Math.min(least, burden);
    }
    this.over = true;
    if (winner < 0) return;
    const { handsEnd } = this.variant;
    if ('block' in handsEnd) this.add(winner, handsEnd.block);
    else this.count(winner, this.options.scoring);
  }

  #next(): void {
    this.#drew = false;
    do this.turn = (this.turn + 1) % this.sizes.length;
    while (this.sizes[this.turn] === 0);
  }
}
