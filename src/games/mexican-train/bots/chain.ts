import { formatTile } from 'pipworks/kit/tiles';
import { highestIn, Links } from 'pipworks/kit/trains';

/** More than the tiles of any set. */
const LONGEST = 200;
/** A tile more outweighs any pips. */
const PER_TILE = 4096;

/** Finds the most tiles of a hand that can be laid one after another, and among such chains the heaviest. */
export class ChainFinder {
  /** After `find`: the number that each tile of the chain leaves open. */
  readonly route = new Uint8Array(LONGEST);
  length = 0;
  /** How many chains the last search looked at. */
  visited = 0;

  readonly #path = new Uint8Array(LONGEST);
  #worth = 0;
  #budget = 0;

  /** A hand with more than `budget` chains gets the best of those that were looked at. `links` is left as it was. */
  find(links: Links, from: number, budget: number): void {
    this.length = this.visited = this.#worth = 0;
    this.#budget = budget;
    this.#extend(links, from, 0, 0);
  }

  #extend(links: Links, at: number, depth: number, worth: number): void {
    this.visited++;
    // A double never closes a way, so it is laid at the first chance.
    let choices = links[at] & (1 << at) || links[at];
    if (!choices && worth > this.#worth) {
      this.#worth = worth;
      this.length = depth;
      for (let step = 0; step < depth; step++) this.route[step] = this.#path[step];
    }
    while (choices) {
      const next = highestIn(choices);
      choices ^= 1 << next;
      this.#path[depth] = next;
      Links.remove(links, at, next);
      this.#extend(links, next, depth + 1, worth + PER_TILE + at + next);
      Links.add(links, at, next);
      if (this.visited > this.#budget) return;
    }
  }
}

/** A few milliseconds' worth. */
const CHAINS = 150_000;

export function longestChain(hand: readonly string[], from: number): string[] {
  const finder = new ChainFinder();
  finder.find(Links.of(hand), from, CHAINS);
  const route = [from, ...finder.route.subarray(0, finder.length)];
  return route.slice(1).map((number, index) => formatTile(route[index], number));
}
