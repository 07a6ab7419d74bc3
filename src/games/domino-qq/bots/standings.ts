import { ascending, sum, type Sliced } from 'pipworks/kit/rules';
import { idOf, restOfSet, wholeSet } from 'pipworks/kit/tiles';
import type { QqOptions } from '../rules/options.js';
import { strengthOf } from '../rules/ranks.js';

const keyOf = (hand: readonly string[]): number => hand.reduce((mask, tile) => mask | (1 << idOf(tile)), 0);

/** How every hand stands among all 20,475, worked out from the ranks on first need. */
export class Standings {
  readonly #options: QqOptions;
  readonly #strengths = new Map<number, number>();
  readonly #shares = new Map<number, number>();
  readonly #ofThree = new Map<number, number>();

  constructor(options: QqOptions) {
    this.#options = options;
  }

  *prepare(): Sliced<void> {
    if (this.#shares.size) return;
    const tiles = wholeSet(6);
    for (let a = 3; a < tiles.length; a++) {
      for (let b = 2; b < a; b++) {
        for (let c = 1; c < b; c++) {
          for (let d = 0; d < c; d++) this.strength([tiles[a], tiles[b], tiles[c], tiles[d]]);
        }
        yield;
      }
    }
    const sorted = [...this.#strengths.values()].sort(ascending);
    sorted.forEach((strength, place) => this.#shares.set(strength, place / sorted.length));
  }

  strength(hand: readonly string[]): number {
    const key = keyOf(hand);
    if (!this.#strengths.has(key)) this.#strengths.set(key, strengthOf(hand, this.#options));
    return this.#strengths.get(key)!;
  }

  /** The share of all hands that these tiles beat. For three tiles, its mean over every fourth. */
  share(hand: readonly string[]): number {
    if (hand.length > 3) return this.#shares.get(this.strength(hand))!;
    const key = keyOf(hand);
    if (!this.#ofThree.has(key)) {
      const fourths = restOfSet(6, hand);
      this.#ofThree.set(key, sum(fourths.map((tile) => this.share([...hand, tile]))) / fourths.length);
    }
    return this.#ofThree.get(key)!;
  }
}
