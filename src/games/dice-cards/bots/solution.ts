import { RANK } from 'pipworks/kit/cards';
import type { Sliced } from 'pipworks/kit/rules';
import type { DiceCardsOptions } from '../rules/options.js';
import { RANKS } from '../rules/odds.js';
import { Rolls } from './rolls.js';
import { dryTurnsAllowed, pointsFor } from '../rules/rules.js';

/** How many cards of each rank lie on the table. Index 0 is unused. */
export type Counts = readonly number[];

/** Stands among the ranks for taking nothing. */
export const PASS = 0;

export function tablesWithin(counts: Counts): number {
  return counts.reduce((product, count) => product * (count + 1), 1);
}

/**
 * A round solved backwards from the empty table, for every table that can be left of `limits`.
 * Each seat plays for its margin: its points from here on, less the mean of the others' points, if there are others.
 */
export class Solution {
  /** After `weigh`: the mover's margin for taking each rank, or for passing. */
  readonly margins = new Float64Array(RANKS.length + 1);
  /** After `weigh`: the margin of standing on each roll, then of keeping each fall and rolling one or two dice. */
  readonly worth: Float64Array[];
  readonly rolls: Rolls;

  readonly #options: DiceCardsOptions;
  readonly #dryTurns: number;
  readonly #strides: number[] = [];
  /** By position: the points that each seat still expects, counting round from the mover. */
  readonly #expected: Float64Array;
  /** By position: the margin of the seat that has just moved. */
  readonly #handedOver: Float64Array;
  readonly #choices: Uint8Array;
  readonly #flow: Float64Array[];
  #solved = 1;

  constructor(
    options: DiceCardsOptions,
    readonly limits: Counts,
  ) {
    this.#options = options;
    this.#dryTurns = dryTurnsAllowed(options);
    this.rolls = new Rolls(options);
    for (const rank of RANKS) this.#strides[rank] = tablesWithin(limits.slice(0, rank));
    this.#handedOver = new Float64Array(tablesWithin(limits) * (this.#dryTurns + 1));
    this.#expected = new Float64Array(this.#handedOver.length * options.players);
    this.worth = this.rolls.falls.map((falls) => new Float64Array(falls.dice.length));
    this.#flow = this.worth.map((worth) => new Float64Array(worth.length));
    this.#choices = new Uint8Array(this.worth[0].length);
  }

  /** Numbers the tables so that taking a card always leads to a lower one. */
  tableOf(counts: Counts): number {
    return RANKS.reduce(
      (table, rank) => table + Math.min(counts[rank], this.limits[rank]) * this.#strides[rank],
      0,
    );
  }

  /** Progress is kept, so that a caller who is stopped loses nothing and two callers share the work. */
  *solveUpTo(table: number): Sliced<void> {
    while (this.#solved <= table) {
      for (let dry = 1; dry <= this.#dryTurns; dry++) this.#solve(this.#solved, dry);
      if (++this.#solved % 4 === 0) yield;
    }
  }

  /** The margin of the seat that is about to roll. */
  beforeRolling(table: number, dry: number): number {
    return this.#marginOf(this.#position(table, dry), 0);
  }

  /** The margin of the seat that has just left this table behind. */
  afterTaking(table: number, rank: number): number {
    return (
      this.#sign * pointsFor(rank, this.#options) + this.#handedOver[this.#position(table, this.#dryTurns)]
    );
  }

  /** Fills `margins` for one position. A rank that is not on the table gets minus infinity. */
  weighCards(table: number, dry: number): void {
    this.margins[PASS] = this.#handedOver[this.#position(table, dry - 1)];
    for (const rank of RANKS) {
      const present = Math.floor(table / this.#strides[rank]) % (this.limits[rank] + 1) > 0;
      this.margins[rank] = present ? this.afterTaking(table - this.#strides[rank], rank) : -Infinity;
    }
  }

  /** Fills `worth` from `margins`. */
  weighRolls(): void {
    const { margins, worth } = this;
    const { sides } = this.#options;
    const offered = this.rolls.offered(margins[RANK.two] > -Infinity, margins[RANK.queen] > -Infinity);
    for (let roll = 0; roll < offered.length; roll++) {
      let choice = PASS;
      let most = -Infinity;
      for (const rank of offered[roll]) {
        if (margins[rank] > most) {
          choice = rank;
          most = margins[rank];
        }
      }
      this.#choices[roll] = choice;
      worth[0][roll] = margins[choice];
    }
    for (let lifted = 0; lifted < this.rolls.added.length; lifted++) {
      const added = this.rolls.added[lifted];
      const [fuller, kept] = [worth[lifted], worth[lifted + 1].fill(0)];
      for (let at = 0; at < added.length; at++) kept[(at / sides) | 0] += fuller[added[at]] / sides;
    }
  }

  get #sign(): number {
    return this.#options.win === 'most' ? 1 : -1;
  }

  #position(table: number, dry: number): number {
    return table * (this.#dryTurns + 1) + dry;
  }

  #marginOf(position: number, seat: number): number {
    const { players } = this.#options;
    let total = 0;
    for (let other = 0; other < players; other++) total += this.#expected[position * players + other];
    const own = this.#expected[position * players + seat];
    return this.#sign * (own - (total - own) / (players - 1 || 1));
  }

  /** The chance that the turn ends with each rank taken, or with a pass, when it is played best. */
  #endings(): Float64Array {
    const { worth, rolls } = this;
    const { sides } = this.#options;
    const flow = this.#flow;
    for (const level of flow) level.fill(0);
    for (let roll = 0; roll < rolls.chances.length; roll++) {
      let level = 0;
      let fall = roll;
      for (let lifted = 1; lifted < worth.length; lifted++) {
        for (const kept of rolls.kept[lifted - 1][roll]) {
          if (worth[lifted][kept] <= worth[level][fall]) continue;
          level = lifted;
          fall = kept;
        }
      }
      flow[level][fall] += rolls.chances[roll];
    }
    for (let level = flow.length - 1; level > 0; level--) {
      const added = rolls.added[level - 1];
      for (let at = 0; at < added.length; at++)
        flow[level - 1][added[at]] += flow[level][(at / sides) | 0] / sides;
    }
    const endings = new Float64Array(this.margins.length);
    for (let roll = 0; roll < flow[0].length; roll++) endings[this.#choices[roll]] += flow[0][roll];
    return endings;
  }

  #solve(table: number, dry: number): void {
    this.weighCards(table, dry);
    this.weighRolls();
    const { players } = this.#options;
    const expected = this.#expected;
    const position = this.#position(table, dry);
    const endings = this.#endings();
    for (let rank = PASS; rank < endings.length; rank++) {
      const chance = endings[rank];
      if (chance === 0) continue;
      const next = rank === PASS ? position - 1 : this.#position(table - this.#strides[rank], this.#dryTurns);
      if (rank !== PASS) expected[position * players] += chance * pointsFor(rank, this.#options);
      for (let seat = 0; seat < players; seat++) {
        expected[position * players + ((seat + 1) % players)] += chance * expected[next * players + seat];
      }
    }
    this.#handedOver[position] = this.#marginOf(position, players - 1);
  }
}
