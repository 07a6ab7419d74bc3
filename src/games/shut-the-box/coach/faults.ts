import { fallsOf } from 'pipworks/kit/dice';
import { sum, type Analysis, type Fault, type Mistake, sameMove } from 'pipworks/kit/rules';
import type { BoxOptions } from '../rules/options.js';
import { mayRollOne, type BoxMove } from '../rules/rules.js';
import type { BoxView } from '../rules/view.js';

/** The least gap between two chances that is worth a sentence: for the next roll, and for shutting the box. */
const GAP = { roll: 0.05, shut: 0.015 };

/** The chance that so many dice make a total that can be laid down. */
function chanceToPlay(standing: readonly number[], dice: number, { sides }: BoxOptions): number {
  const totals = new Set([0]);
  for (const tile of standing) for (const total of [...totals]) totals.add(total + tile);
  const falls = [...fallsOf(dice, sides)].filter((fall) => totals.has(sum(fall.dice)));
  return sum(falls.map(({ ways }) => ways)) / sides ** dice;
}

export function faultOf({ view, move, analysis }: Mistake<BoxView>): Fault | undefined {
  const { options, standing } = view;
  const better = analysis[0].move;
  const lesson = move.type === 'roll' ? 'box-dice' : 'box-high';
  const marks = (better.type === 'shut' ? better.tiles : standing).map(String);

  function compare(name: string, gap: number, chanceOf: (each: BoxMove) => number): Fault | undefined {
    const [chance, otherChance] = [chanceOf(better), chanceOf(move)];
    if (!(chance - otherChance >= gap)) return undefined;
    return { lesson, key: `fault:box.${name}`, facts: { chance, otherChance }, marks };
  }

  function nextRoll(each: BoxMove): number {
    if (each.type === 'roll') return chanceToPlay(standing, each.dice ?? options.dice, options);
    const left = standing.filter((tile) => each.type !== 'shut' || !each.tiles.includes(tile));
    const counts = mayRollOne(left, options) ? [options.dice, 1] : [options.dice];
    return Math.max(...counts.map((dice) => chanceToPlay(left, dice, options)));
  }

  function shutting(each: BoxMove): number {
    const found: (Analysis & { shutChance?: number }) | undefined = analysis.find((entry) =>
      sameMove(entry.move, each),
    );
    return found?.shutChance ?? NaN;
  }

  function highKept(): Fault | undefined {
    if (move.type !== 'shut' || better.type !== 'shut') return undefined;
    const n = Math.max(...better.tiles);
    if (n <= Math.max(...move.tiles)) return undefined;
    return { lesson, key: 'fault:box.high', facts: { n }, marks: [String(n)] };
  }

  const roll = better.type !== 'roll' ? 'next' : better.dice ? 'oneDie' : 'allDice';
  return compare(roll, GAP.roll, nextRoll) ?? highKept() ?? compare('shut', GAP.shut, shutting);
}
