import { range } from 'pipworks/kit/rules';
import type { MaskTable } from './mask-table.js';
import { BEARING_ANY } from './masks.js';

/**
 * Numbers every deal of the unseen tiles that fits the knocks. So they can all be gone through where they are few, and
 * drawn with no bias where they are many.
 */
export class PossibleDeals {
  readonly count: number;
  readonly #seats: number[];
  readonly #tiles: number[];
  /** By place in `#seats`. */
  readonly #allowed: number[];
  /** What the seats still need is one number, with four bits for each. */
  readonly #needs: number;
  /** By tiles already dealt, and then by needs: in how many ways the rest can be dealt. */
  readonly #ways: Float64Array[];

  /** For the seat on turn. */
  constructor(table: MaskTable) {
    const unseen = table.unplayed & ~table.handOf(table.turn);
    this.#seats = range(table.players).filter((seat) => seat !== table.turn);
    this.#tiles = range(28).flatMap((tile) => (unseen & (1 << tile) ? [1 << tile] : []));
    this.#allowed = this.#seats.map((seat) => ~BEARING_ANY[(table.lacks >> (8 * seat)) & 127]);
    this.#needs = this.#seats.reduce((needs, seat, at) => needs + (table.tilesOf(seat) << (4 * at)), 0);
    this.#ways = range(this.#tiles.length + 1).map(() => new Float64Array(this.#needs + 1).fill(-1));
    this.count = this.#countWays(0, this.#needs);
  }

  /** Writes the other seats' hands in the deal of this number, which is from 0 up to `count`. */
  deal(number: number, dealt: Int32Array): void {
    const seats = this.#seats;
    let needs = this.#needs;
    let rest = number;
    for (let at = 0; at < seats.length; at++) dealt[seats[at]] = 0;
    for (let done = 0; needs; done++) {
      const tile = this.#tiles[done];
      for (let at = 0; at < seats.length; at++) {
        if (!this.#mayTake(at, tile, needs)) continue;
        const ways = this.#ways[done + 1][needs - (1 << (4 * at))];
        if (rest < ways) {
          dealt[seats[at]] |= tile;
          needs -= 1 << (4 * at);
          break;
        }
        rest -= ways;
      }
    }
  }

  #mayTake(at: number, tile: number, needs: number): boolean {
    return ((needs >> (4 * at)) & 15) > 0 && (this.#allowed[at] & tile) !== 0;
  }

  /** Each tile goes to one of the seats, or else to the stock. */
  #countWays(done: number, needs: number): number {
    const known = this.#ways[done];
    if (known[needs] >= 0) return known[needs];
    let ways = Number(needs === 0);
    if (needs && done < this.#tiles.length) {
      ways = this.#countWays(done + 1, needs);
      for (let at = 0; at < this.#seats.length; at++)
        if (this.#mayTake(at, this.#tiles[done], needs))
          ways += this.#countWays(done + 1, needs - (1 << (4 * at)));
    }
    known[needs] = ways;
    return ways;
  }
}
