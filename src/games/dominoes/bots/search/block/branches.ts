import { KNOCK } from './masks.js';

export const NONE = -1;

function grown<List extends Int32Array | Float64Array>(list: List, make: new (size: number) => List): List {
  const longer = new make(4 * list.length);
  longer.set(list);
  return longer;
}

/** The worlds that go on from one position, in a linked list for each move. It is used again for the next position. */
export class Branches {
  size = 0;
  /** The moves that some world makes. */
  readonly moves = new Uint8Array(KNOCK + 1);
  moveCount = 0;
  /** By move: its list's first entry, and its length. */
  readonly first = new Int32Array(KNOCK + 1).fill(NONE);
  readonly counts = new Int32Array(KNOCK + 1);

  /** The rest go by entry. */
  next = new Int32Array(64);
  /** The entry that it comes from, a move earlier. */
  parent = new Int32Array(64);
  world = new Int32Array(64);
  weight = new Float64Array(64);
  /** What comes of it, times its weight: the chance of the match, and the hand's points. */
  chance = new Float64Array(64);
  margin = new Float64Array(64);

  clear(): void {
    for (let at = 0; at < this.moveCount; at++) this.first[this.moves[at]] = NONE;
    this.size = this.moveCount = 0;
  }

  add(move: number, parent: number, world: number, weight: number): void {
    if (this.size === this.next.length) this.#grow();
    const entry = this.size++;
    if (this.first[move] === NONE) {
      this.moves[this.moveCount++] = move;
      this.counts[move] = 0;
    }
    this.next[entry] = this.first[move];
    this.first[move] = entry;
    this.counts[move]++;
    this.parent[entry] = parent;
    this.world[entry] = world;
    this.weight[entry] = weight;
    this.chance[entry] = this.margin[entry] = 0;
  }

  #grow(): void {
    this.next = grown(this.next, Int32Array);
    this.parent = grown(this.parent, Int32Array);
    this.world = grown(this.world, Int32Array);
    this.weight = grown(this.weight, Float64Array);
    this.chance = grown(this.chance, Float64Array);
    this.margin = grown(this.margin, Float64Array);
  }
}
