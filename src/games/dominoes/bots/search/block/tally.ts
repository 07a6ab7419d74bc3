import type { Payoff } from '../payoff.js';
import type { Branches } from './branches.js';
import type { Worlds } from './worlds.js';

/** Worlds are summed in this many lanes, which are independent of one another, to tell how sure a gap is. */
const LANES = 61;

/** What has come of one move, over rounds of sampled worlds. */
export class Tally {
  /** By round: each lane's number of worlds, and the sum of its results. */
  readonly #rounds: { counts: Int32Array; totals: Float64Array }[] = [];
  #worlds = 0;
  #total = 0;
  #margin = 0;

  get value(): number {
    return this.#total / this.#worlds;
  }

  get margin(): number {
    return this.#margin / this.#worlds;
  }

  add({ size, origins }: Worlds, { chance, margin }: Branches, payoff: Payoff): void {
    const counts = new Int32Array(LANES);
    const totals = new Float64Array(LANES);
    for (let world = 0; world < size; world++) {
      const result = payoff.worthOf(chance[world], margin[world]);
      counts[origins[world] % LANES]++;
      totals[origins[world] % LANES] += result;
      this.#total += result;
      this.#margin += margin[world];
    }
    this.#worlds += size;
    this.#rounds.push({ counts, totals });
  }

  /** How far this is behind another move on the worlds that both were tried on, with the standard error of that. */
  gapTo(other: Tally): { gap: number; error: number } {
    const counts = new Float64Array(LANES);
    const gaps = new Float64Array(LANES);
    this.#rounds.slice(0, other.#rounds.length).forEach((own, round) => {
      for (let lane = 0; lane < LANES; lane++) {
        counts[lane] += own.counts[lane];
        gaps[lane] += other.#rounds[round].totals[lane] - own.totals[lane];
      }
    });
    const worlds = counts.reduce((a, b) => a + b);
    const gap = gaps.reduce((a, b) => a + b) / worlds;
    const squares = gaps
      .map((each, lane) => each - gap * counts[lane])
      .reduce((total, off) => total + off * off, 0);
    return { gap, error: Math.sqrt(squares) / worlds };
  }
}
