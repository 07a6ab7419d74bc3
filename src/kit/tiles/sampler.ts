import { range } from '../../engine/data.js';
import type { Random } from '../../engine/random.js';
import { idOf } from './tiles.js';

/** One tile that another seat holds face down, and what it can be. */
export interface Slot {
  seat: number;
  allows(tile: string): boolean;
}

/** Deals the unseen tiles in ways that fit what a seat knows. It works on tile ids, and makes no garbage. */
export class Sampler {
  /** After `sample`: the tile in each of the slots, followed by those that nobody holds. */
  readonly tiles: Uint8Array;
  /** Whose each slot is. */
  readonly seats: number[];
  /** By slot, then by tile id. */
  readonly #allowed: Uint8Array[];
  readonly #visited: Uint8Array;
  readonly #constrained: number;

  constructor(unseen: readonly string[], slots: readonly Slot[]) {
    this.tiles = Uint8Array.from(unseen, idOf);
    const tables = slots
      .map(({ seat, allows }) => {
        const allowed = new Uint8Array(256);
        const fitting = unseen.filter(allows);
        for (const tile of fitting) allowed[idOf(tile)] = 1;
        return { seat, allowed, choices: fitting.length };
      })
      .sort((a, b) => a.choices - b.choices);
    this.seats = tables.map(({ seat }) => seat);
    this.#allowed = range(unseen.length).map((slot) => tables[slot]?.allowed ?? new Uint8Array(256).fill(1));
    this.#constrained = tables.filter(({ choices }) => choices < unseen.length).length;
    this.#visited = new Uint8Array(unseen.length);
  }

  /** The fussiest slot picks first. False if no deal fits at all; `tiles` is then the nearest that was found. */
  sample(random: Random): boolean {
    const { tiles } = this;
    const allowed = this.#allowed;
    const below = (bound: number): number => (random.fraction() * bound) | 0;
    let fits = true;
    for (let slot = 0; slot < tiles.length; slot++) {
      let choices = tiles.length - slot;
      if (slot >= this.#constrained) {
        this.#swap(slot, slot + below(choices));
        continue;
      }
      choices = 0;
      for (let at = slot; at < tiles.length; at++) choices += allowed[slot][tiles[at]];
      if (choices === 0) {
        this.#visited.fill(0);
        fits = this.#makeRoom(slot, slot) && fits;
        continue;
      }
      let at = slot - 1;
      for (let skip = below(choices); skip >= 0; skip -= allowed[slot][tiles[at]]) at++;
      this.#swap(slot, at);
    }
    // Picking in order favours some deals. Exchanges that keep the deal fitting even that out.
    for (let slot = 0; slot < this.#constrained; slot++) {
      const other = below(tiles.length);
      if (allowed[slot][tiles[other]] && allowed[other][tiles[slot]]) this.#swap(slot, other);
    }
    return fits;
  }

  #swap(a: number, b: number): void {
    const tile = this.tiles[a];
    this.tiles[a] = this.tiles[b];
    this.tiles[b] = tile;
  }

  /** Finds `slot` a tile by moving others along a chain, as in a bipartite matching. Tiles from `free` on are unclaimed. */
  #makeRoom(slot: number, free: number): boolean {
    const { tiles } = this;
    this.#visited[slot] = 1;
    for (let at = tiles.length - 1; at >= 0; at--) {
      if (!this.#allowed[slot][tiles[at]] || (at < free && this.#visited[at])) continue;
      const wanted = tiles[at];
      if (at < free && !this.#makeRoom(at, free)) continue;
      this.#swap(slot, tiles.indexOf(wanted));
      return true;
    }
    return false;
  }
}
