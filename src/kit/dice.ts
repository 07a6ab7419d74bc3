import type { Sliced } from '../engine/bots/slices.js';
import { range } from '../engine/data.js';
import { either, refuse } from '../engine/errors.js';
import { readNumber } from '../text/numbers.js';
import type { OptionSpec } from '../engine/options.js';
import { randomAt, STREAM, type Key } from '../engine/random.js';
import { scriptList } from '../engine/setup.js';
import { normalise } from '../text/typed.js';
import type { Options, Script } from '../engine/view.js';

/** `pipworks/kit/dice`: rolls, scripts of them, and their odds. It loads no DOM. */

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

/** Checks a script of rolls, each of one of the given `sizes`. */
export function readRolls(script: Record<string, unknown>, sizes: readonly number[], sides: number): Script {
  const rolls = scriptList(script, 'rolls').map((roll, index): number[] => {
    if (!Array.isArray(roll) || !sizes.includes(roll.length)) {
      refuse('script', roll, `roll ${index + 1} must list ${either(sizes)} dice`);
    }
    const dice = [...roll].map((die) => (typeof die === 'string' ? readNumber(normalise(die)) : die));
    if (!dice.every((die) => range(sides, 1).includes(die))) {
      refuse('script', roll, `each die of roll ${index + 1} must be a number from 1 to ${sides}`);
    }
    return dice;
  });
  return { rolls };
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
