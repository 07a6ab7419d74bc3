import { fallsOf } from 'pipworks/kit/dice';
import { filled, range, sum } from 'pipworks/kit/rules';
import type { BoxOptions } from './options.js';
import { setsMaking } from './rules.js';

/** By total: how many rolls of these dice make it. */
export function rollsByTotal(dice: number, sides: number): number[] {
  const rolls = filled(dice * sides + 1, 0);
  for (const fall of fallsOf(dice, sides)) rolls[sum(fall.dice)] += fall.ways;
  return rolls;
}

/** For each tile from the 1 up: how many rolls let it go down, alone or with others, while all are standing. */
export function countsOnOpenBox({ tiles, dice, sides }: BoxOptions): number[] {
  const all = range(tiles, 1);
  const counts = filled(tiles, 0);
  rollsByTotal(dice, sides).forEach((rolls, total) => {
    for (const tile of new Set(setsMaking(total, all).flat())) counts[tile - 1] += rolls;
  });
  return counts;
}
