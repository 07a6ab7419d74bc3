import { range } from '../../engine/data.js';
import type { Sampler } from '../tiles/sampler.js';
import { HALVES, halvesOf } from '../tiles/tiles.js';
import { Links } from './links.js';
import type { TrainMove } from './state.js';
import type { TrainView } from './view.js';

/** A round with every tile known, which can be played out thousands of times. A property test holds it to the rules. */
export abstract class FastTable<V extends TrainView> {
  /** The work done so far. */
  steps = 0;
  turn = 0;
  /** What each seat's tiles would cost it. */
  readonly costs: Int32Array;

  protected readonly view: V;
  protected readonly hands: Links[];
  protected readonly sizes: Int32Array;
  protected drew = false;
  protected isOut = false;

  #stock: ArrayLike<number> = [];
  #drawn = 0;
  /** Passes in a row with nothing left to draw. */
  #passes = 0;

  constructor(view: V) {
    const { players } = view.options;
    this.view = view;
    this.hands = range(players).map(() => Links.of());
    this.sizes = new Int32Array(players);
    this.costs = new Int32Array(players);
  }

  /** Goes back to the view's position, with the unseen tiles as they are dealt here. */
  reset({ tiles, seats }: Pick<Sampler, 'tiles' | 'seats'>): void {
    const { hand, seat, drew } = this.view;
    for (const links of this.hands) links.fill(0);
    this.sizes.fill(0);
    this.costs.fill(0);
    for (const tile of hand) this.#give(seat!, halvesOf(tile));
    seats.forEach((holder, slot) => this.#give(holder, HALVES[tiles[slot]]));
    this.#stock = tiles;
    this.#drawn = seats.length;
    this.#passes = 0;
    this.turn = seat!;
    this.drew = drew;
    this.isOut = this.sizes.includes(0);
    this.steps += hand.length + seats.length;
    this.resetArms();
  }

  make(move: TrainMove): void {
    if (move.type === 'play') this.layNamed(move.tile, move.end);
    else if (move.type === 'draw') this.draw();
    else this.pass();
  }

  /** Every seat follows its rule of thumb to the round's end. */
  playOut(): void {
    // In one circuit of passes every train is marked, and a second shows that this helped nobody.
    while (!this.isOver() && this.#passes < 2 * this.hands.length) {
      this.steps += 4;
      if (this.playByRule()) this.#passes = 0;
      else if (!this.drew && this.#drawn < this.#stock.length) this.draw();
      else {
        if (this.#drawn === this.#stock.length) this.#passes++;
        this.pass();
      }
    }
  }

  protected abstract resetArms(): void;
  protected abstract layNamed(tile: string, end: string): void;
  /** Makes the seat's move by a rule of thumb, unless it has to draw or pass. */
  protected abstract playByRule(): boolean;

  protected isOver(): boolean {
    return this.isOut;
  }

  protected costOf(a: number, b: number): number {
    return a + b || this.view.options.doubleBlank;
  }

  /** Takes a tile out of the hand on turn. */
  protected shed(a: number, b: number): void {
    Links.remove(this.hands[this.turn], a, b);
    this.costs[this.turn] -= this.costOf(a, b);
    if (--this.sizes[this.turn] === 0) this.isOut = true;
  }

  protected draw(): void {
    this.#give(this.turn, HALVES[this.#stock[this.#drawn++]]);
    this.drew = true;
  }

  protected pass(): void {
    this.endTurn();
  }

  protected endTurn(): void {
    this.turn = (this.turn + 1) % this.hands.length;
    this.drew = false;
  }

  #give(seat: number, halves: readonly number[]): void {
    Links.add(this.hands[seat], halves[0], halves[1]);
    this.costs[seat] += this.costOf(halves[0], halves[1]);
    this.sizes[seat]++;
  }
}
