import { ascending, range, sum, unique, type Sliced } from 'pipworks/kit/rules';
import { rollsByTotal } from '../rules/odds.js';
import type { BoxOptions } from '../rules/options.js';
import { mayRollOne, scoreOf, setsMaking } from '../rules/rules.js';

/** Moves between boxes, times different scores. Twelve tiles that score as digits, with the usual dice, come just under it. */
const MOST_CHASING = 250_000_000;

/** Standing tiles as a number: bit 0 is the 1. Laying tiles down always leads to a lower one. */
export function boxOf(standing: readonly number[]): number {
  return sum(standing.map((tile) => 1 << (tile - 1)));
}

/** What ending a turn on a box is worth. More is better. */
export type Goal = (box: number) => number;

/** Every state of the box and the moves between them, worked out once from the rules. */
export class Boxes {
  readonly scores: number[] = [];
  readonly #options: BoxOptions;
  readonly #oneDie: boolean[] = [];
  /** By the number of dice, then by total. */
  readonly #chances: Float64Array[];
  /** By total, from 1: the sets of tiles that make it. */
  readonly #sets: number[][];
  /** The boxes that `total` can lead to from `box` are `#next`, from `#starts[box * totals + total - 1]` to the next start. */
  readonly #starts: Int32Array;
  readonly #next: Uint16Array;
  readonly #chases = new Map<number, number>();
  #distinctScores?: number[];

  constructor(options: BoxOptions) {
    const { tiles, dice, sides } = options;
    const sets = range(dice * sides, 1).map((total) => setsMaking(total, range(tiles, 1)));
    this.#options = options;
    this.#chances = range(dice + 1).map((count) =>
      Float64Array.from(rollsByTotal(count, sides), (rolls) => rolls / sides ** count),
    );
    this.#sets = sets.map((making) => making.map(boxOf));
    this.#starts = new Int32Array(2 ** tiles * sets.length + 1);
    this.#next = new Uint16Array(sum(sets.flat().map((set) => 2 ** (tiles - set.length))));
  }

  /** Whether every score can be chased in about a second. */
  get canChase(): boolean {
    return this.#next.length * this.#distinct.length <= MOST_CHASING;
  }

  /** Progress is kept, so that a caller who is stopped loses nothing. */
  *prepare(): Sliced<void> {
    const options = this.#options;
    const all = range(options.tiles, 1);
    while (this.scores.length < 2 ** options.tiles) {
      const box = this.scores.length;
      const standing = all.filter((tile) => box & (1 << (tile - 1)));
      this.scores.push(scoreOf(standing, options));
      this.#oneDie.push(mayRollOne(standing, options));
      let start = box * this.#sets.length;
      let at = this.#starts[start];
      for (const making of this.#sets) {
        for (const set of making) if ((box & set) === set) this.#next[at++] = box ^ set;
        this.#starts[++start] = at;
      }
      if (box % 64 === 0) yield;
    }
  }

  /** What each box is worth before its roll, under the play that is best for `goal`. `settled` boxes need no more play. */
  *solve(goal: Goal, settled = (box: number): boolean => box === 0): Sliced<Float64Array> {
    const worth = new Float64Array(this.scores.length);
    for (let box = 0; box < worth.length; box++) {
      const stuck = goal(box);
      worth[box] = settled(box) ? stuck : this.rolling(box, this.#options.dice, worth, stuck);
      if (box && this.#oneDie[box]) worth[box] = Math.max(worth[box], this.rolling(box, 1, worth, stuck));
      if (box % 1024 === 0) yield;
    }
    return worth;
  }

  /** What a roll of that many dice is worth, where `stuck` is the worth of having no move. */
  rolling(box: number, dice: number, worth: Float64Array, stuck: number): number {
    const starts = this.#starts;
    const next = this.#next;
    const chances = this.#chances[dice];
    const first = box * this.#sets.length;
    let expected = 0;
    for (let total = dice; total < chances.length; total++) {
      const from = starts[first + total - 1];
      const to = starts[first + total];
      let most = from === to ? stuck : -Infinity;
      for (let at = from; at < to; at++) if (worth[next[at]] > most) most = worth[next[at]];
      expected += chances[total] * most;
    }
    return expected;
  }

  /** The best chance that a whole turn scores less than `target`, with a tie as a half. */
  *chase(target: number): Sliced<number> {
    const { scores } = this;
    const distinct = this.#distinct;
    // Targets between the same two scores are chased alike.
    const above = distinct.findIndex((score) => score >= target);
    const key = 2 * above + Number(distinct[above] === target);
    if (!this.#chases.has(key)) {
      const beats = (box: number): boolean => scores[box] < target || (box === 0 && this.#options.instantWin);
      const goal: Goal = (box) => (beats(box) ? 1 : scores[box] === target ? 0.5 : 0);
      this.#chases.set(key, (yield* this.solve(goal, (box) => box === 0 || beats(box))).at(-1)!);
    }
    return this.#chases.get(key)!;
  }

  get #distinct(): number[] {
    this.#distinctScores ??= unique(this.scores).sort(ascending);
    return this.#distinctScores;
  }
}
