import { SEATS } from './mask-table.js';

/** Ways that things may stand: each is a deal together with a style for every seat. */
export class Worlds {
  size = 0;
  /** These two go by world and then by seat. */
  readonly hands: Int32Array;
  readonly styles: Uint8Array;
  readonly weights: Float64Array;
  /** The seed of the others' whims. It is the same whichever move is tried, so that luck cancels. */
  readonly whims: Int32Array;
  /** Worlds with the same number here were not drawn independently. */
  readonly origins: Int32Array;

  constructor(most: number) {
    this.hands = new Int32Array(most * SEATS);
    this.styles = new Uint8Array(most * SEATS);
    this.weights = new Float64Array(most).fill(1);
    this.whims = new Int32Array(most);
    this.origins = new Int32Array(most);
  }

  /** Returns the new world's place. */
  add(dealt: Int32Array): number {
    for (let seat = 0; seat < SEATS; seat++) this.hands[this.size * SEATS + seat] = dealt[seat];
    return this.size++;
  }
}
