import type { Sliced } from '../engine/bots/slices.js';
import type { OptionSpec } from '../engine/options.js';
import { randomAt, STREAM, type Key } from '../engine/random.js';
import type { Options } from '../engine/view.js';

/** `pipworks/kit/dice`: rolls, scripts of them, and their odds. It loads no DOM. */

export { readRolls } from './dice/read-rolls.js';
export { rollForm } from './dice/roll-form.js';

/** The option `sides`. */
export const sidesOption = {
  type: 'choice',
  values: [4, 6, 8, 10, 12],
  default: 6,
  unit: 'side|sided|face',
  aliases: { d4: 4, d6: 6, d8: 8, d10: 10, d12: 12 },
  description: 'How many sides each die has.',
} as const satisfies OptionSpec;

/** A die's face follows from the seed and its place, so no choice and no undo can change it. */
export function dieAt(
  { key, round, options }: { key: Key; round: number; options: { sides: number } },
  turn: number,
  roll: number,
  die: number,
): number {
  return 1 + randomAt(key, STREAM.dice, round, turn, roll, die).below(options.sides);
}

/** One way that dice can fall when their order is ignored, and how many rolls come to it. */
export interface Fall {
  /** In rising order. */
  dice: number[];
  ways: number;
}

/** Six dice of twelve sides have three million rolls, and 12,376 falls. */
export function* fallsOf(
  count: number,
  sides: number,
  { dice, ways }: Fall = { dice: [], ways: 1 },
): Generator<Fall> {
  if (dice.length === count) return yield { dice, ways };
  for (let face = dice.at(-1) ?? 1; face <= sides; face++) {
    const more = [...dice, face];
    yield* fallsOf(count, sides, {
      dice: more,
      ways: (ways * more.length) / (more.length - more.indexOf(face)),
    });
  }
}

export interface Odds {
  /** How many equally likely rolls there are. */
  rolls: number;
  /** How many of them offer each card from the Ace to the King, or let each tile from the 1 up go down. */
  counts: number[];
}

/** What a game's `odds.ts` exports, for `odds()` and the lab. */
export interface GameOdds<O extends Options = Options> {
  /** The id of the ruleset. */
  id: string;
  /** What is counted for. */
  pieces: 'cards' | 'tiles';
  count(options: O): Sliced<Odds>;
}
