import { refuse } from './errors.js';
import { readNumber } from './numbers.js';
import { randomAt, STREAM, type Key } from './random.js';
import { scriptList } from './setup.js';
import { normalise } from './typed.js';
import type { Script } from './view.js';

export const FACES = [1, 2, 3, 4, 5, 6];

/** A die's face follows from the seed and its place, so no choice and no undo can change it. */
export function dieAt(key: Key, round: number, turn: number, roll: number, die: number): number {
  return 1 + randomAt(key, STREAM.dice, round, turn, roll, die).below(FACES.length);
}

/** Checks a script of rolls, each of one of the given `sizes`. */
export function readRolls(script: Record<string, unknown>, sizes: readonly number[]): Script {
  const rolls = scriptList(script, 'rolls').map((roll, index): number[] => {
    if (!Array.isArray(roll) || !sizes.includes(roll.length)) {
      refuse('script', roll, `roll ${index + 1} must list ${sizes.join(' or ')} dice`);
    }
    const dice = [...roll].map((die) => (typeof die === 'string' ? readNumber(normalise(die)) : die));
    if (!dice.every((die) => FACES.includes(die))) {
      refuse('script', roll, `each die of roll ${index + 1} must be a number from 1 to 6`);
    }
    return dice;
  });
  return { rolls };
}

/** Every way that `count` dice can fall, in order. */
export function allRolls(count: number): number[][] {
  return count === 0 ? [[]] : allRolls(count - 1).flatMap((roll) => FACES.map((face) => [...roll, face]));
}
