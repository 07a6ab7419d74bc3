import { range } from '../../engine/data.js';
import { either, refuse } from '../../engine/errors.js';
import { scriptList } from '../../engine/script-list.js';
import type { Script } from '../../engine/view.js';
import { readNumber } from '../../text/numbers.js';
import { normalise } from '../../text/typed.js';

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
