import { RANK } from 'pipworks/kit/cards';
import { fallsOf } from 'pipworks/kit/dice';
import { Cache, range, type Sliced } from 'pipworks/kit/rules';
import { has, madeBy, offeredOn } from './match.js';
import type { DiceCardsOptions } from './options.js';

export const RANKS = range(RANK.king, 1);
export const WHOLE_SUIT = 2 ** (RANK.king + 1) - 2;

/** How many rolls there are for each thing that a roll can make. */
export type Outcomes = Map<number, number>;

const known = new Cache<{ outcomes?: Outcomes }>(8);

/** The usual dice take one slice. */
export function* outcomesOf(options: DiceCardsOptions): Sliced<Outcomes> {
  const { dice, sides, match, matchDice } = options;
  const entry = known.get([dice, sides, match, matchDice].join('/'), () => ({}));
  if (entry.outcomes) return entry.outcomes;
  const outcomes: Outcomes = new Map();
  let seen = 0;
  for (const fall of fallsOf(dice, sides)) {
    const made = madeBy(fall.dice, options);
    outcomes.set(made, (outcomes.get(made) ?? 0) + fall.ways);
    if (++seen % 128 === 0) yield;
  }
  entry.outcomes = outcomes;
  return outcomes;
}

/** How many rolls offer each rank, from the Ace up, while the `table` has those ranks. */
export function countsOn(table: number, outcomes: Outcomes): number[] {
  const counts = RANKS.map(() => 0);
  for (const [made, ways] of outcomes) {
    const offered = offeredOn(table, made);
    for (const rank of RANKS) if (has(offered, rank)) counts[rank - 1] += ways;
  }
  return counts;
}

export function rollsOf({ dice, sides }: { dice: number; sides: number }): number {
  return sides ** dice;
}
