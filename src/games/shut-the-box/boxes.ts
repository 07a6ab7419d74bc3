import { ascending, range, sum, unique } from '../../engine/data.js';
import { allRolls } from '../../engine/dice.js';
import type { Sliced } from '../../engine/slices.js';
import type { BoxOptions } from './options.js';
import { mayRollOne, scoreOf, setsMaking } from './rules.js';

const TOTALS = range(12, 1);

/** By the number of dice, then by total. */
const CHANCES = range(3).map((dice) =>
  Float64Array.from(
    range(13),
    (total) => allRolls(dice).filter((roll) => sum(roll) === total).length / 6 ** dice,
  ),
);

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
  /** The boxes that `total` can lead to from `box` are `#next`, from `#starts[box * 12 + total - 1]` to the next start. */
  readonly #starts: number[] = [0];
  readonly #next: number[] = [];
  readonly #chases = new Map<number, number>();
  #distinctScores?: number[];

  constructor(options: BoxOptions) {
    this.#options = options;
  }

  /** Progress is kept, so that a caller who is stopped loses nothing. */
  *prepare(): Sliced<void> {
    const options = this.#options;
    const all = range(options.tiles, 1);
    const sets = TOTALS.map((total) => setsMaking(total, all).map(boxOf));
    while (this.scores.length < 2 ** options.tiles) {
      const box = this.scores.length;
      const standing = all.filter((tile) => box & (1 << (tile - 1)));
      this.scores.push(scoreOf(standing, options));
      this.#oneDie.push(mayRollOne(standing, options));
      for (const making of sets) {
        for (const set of making) if ((box & set) === set) this.#next.push(box ^ set);
        this.#starts.push(this.#next.length);
      }
      if (box % 64 === 0) yield;
    }
  }

  /** What each box is worth before its roll, under the play that is best for `goal`. `settled` boxes need no more play. */
  solve(goal: Goal, settled = (box: number): boolean => box === 0): Float64Array {
    const worth = new Float64Array(this.scores.length);
    for (let box = 0; box < worth.length; box++) {
      const stuck = goal(box);
      worth[box] = settled(box) ? stuck : this.rolling(box, 2, worth, stuck);
      if (box && this.#oneDie[box]) worth[box] = Math.max(worth[box], this.rolling(box, 1, worth, stuck));
    }
    return worth;
  }

  /** What a roll of that many dice is worth, where `stuck` is the worth of having no move. */
  rolling(box: number, dice: number, worth: Float64Array, stuck: number): number {
    const starts = this.#starts;
    const next = this.#next;
    const chances = CHANCES[dice];
    let expected = 0;
    for (let total = dice; total <= 6 * dice; total++) {
      const from = starts[box * 12 + total - 1];
      const to = starts[box * 12 + total];
      let most = from === to ? stuck : -Infinity;
      for (let at = from; at < to; at++) if (worth[next[at]] > most) most = worth[next[at]];
      expected += chances[total] * most;
    }
    return expected;
  }

  /** The best chance that a whole turn scores less than `target`, with a tie as a half. */
  chase(target: number): number {
    const { scores } = this;
    this.#distinctScores ??= unique(scores).sort(ascending);
    const distinct = this.#distinctScores;
    // Targets between the same two scores are chased alike.
    const above = distinct.findIndex((score) => score >= target);
    const key = 2 * above + Number(distinct[above] === target);
    if (!this.#chases.has(key)) {
      const beats = (box: number): boolean => scores[box] < target || (box === 0 && this.#options.instantWin);
      const goal: Goal = (box) => (beats(box) ? 1 : scores[box] === target ? 0.5 : 0);
      this.#chases.set(key, this.solve(goal, (box) => box === 0 || beats(box)).at(-1)!);
    }
    return this.#chases.get(key)!;
  }
}
