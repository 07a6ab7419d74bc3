import { fallsOf } from 'pipworks/kit/dice';
import { filled, sum } from 'pipworks/kit/rules';

/** By total: how many rolls of these dice make it. */
export function rollsByTotal(dice: number, sides: number): number[] {
  const rolls = filled(dice * sides + 1, 0);
  for (const fall of fallsOf(dice, sides)) rolls[sum(fall.dice)] += fall.ways;
  return rolls;
}
