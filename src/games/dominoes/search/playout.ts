import type { Random } from '../../../engine/random.js';
import { copyTips, lay, noTips } from '../line.js';
import { pointsInPlay, wouldOvershoot } from '../scoring.js';
import { HIGH, LOW, type FastTable } from './table.js';

/** What a quick player cares for. `weight` is for a tile of the set's mean pips, and `points` for one step of scoring. */
export interface Taste {
  points: number;
  weight: number;
  double: number;
  /** For each other tile in hand that bears the number left open. */
  support: number;
  /** For leaving open a number that the next player lacks. */
  shutOut: number;
  whim: number;
}

/** How the searching side is imagined to go on. */
export const OURS: Taste = { points: 3, weight: 0.7, double: 1.2, support: 0.6, shutOut: 0.8, whim: 0.2 };
/** The others are less predictable: between a careless player and a sound one. */
export const THEIRS: Taste = { points: 3, weight: 1.6, double: 0.5, support: 0.25, shutOut: 0.3, whim: 1.2 };

const after = noTips();
const held = new Int32Array(32);

/** Makes one move for the seat on turn, from that seat's own tiles and what is public. Returns the work done. */
export function moveQuickly(table: FastTable, taste: Taste, random: Random): number {
  const { turn, tips, options, variant } = table;
  const hand = table.hands[turn];
  const size = table.sizes[turn];
  const mask = table.openMask;
  let fitting = 0;
  for (let at = 0; at < size; at++) if (mask & ((1 << HIGH[hand[at]]) | (1 << LOW[hand[at]]))) fitting++;
  if (fitting === 0 && tips.laid > 0) {
    if (table.mayDraw) table.draw();
    else table.pass();
    return size;
  }

  for (let number = 0; number <= options.set; number++) held[number] = 0;
  for (let at = 0; at < size; at++) {
    held[HIGH[hand[at]]]++;
    if (HIGH[hand[at]] !== LOW[hand[at]]) held[LOW[hand[at]]]++;
  }
  const nextLacks = table.lacks[(turn + 1) % options.players];
  const score = table.scores[turn % table.sides];
  let most = -Infinity;
  let chosen = 0;
  let chosenEnd = 0;
  for (let at = 0; at < size; at++) {
    const high = HIGH[hand[at]];
    const low = LOW[hand[at]];
    for (let end = 0; end < (tips.open || 1); end++) {
      const number = tips.laid ? tips.pips[end] : high;
      if (number !== high && number !== low) continue;
      const left = number === high ? low : high;
      let worth = (taste.weight * (high + low)) / options.set + taste.whim * random.fraction();
      worth += high === low ? taste.double : taste.support * (held[left] - held[number]);
      if (nextLacks & (1 << left)) worth += taste.shutOut;
      if (nextLacks & (1 << number)) worth -= taste.shutOut;
      if (variant.inPlay) {
        lay(copyTips(tips, after), high, low, end, !!variant.spinner);
        const points = pointsInPlay(options, after, score);
        if (points && !wouldOvershoot(options, score, points))
          worth += (taste.points * points) / variant.inPlay.step;
      }
      if (worth <= most) continue;
      most = worth;
      chosen = at;
      chosenEnd = end;
    }
  }
  table.play(chosen, chosenEnd);
  return size + 4 * fitting;
}

/** Plays the hand to its end. */
export function playOut(table: FastTable, side: number, random: Random): number {
  let steps = 0;
  while (!table.over)
    steps += 4 + moveQuickly(table, table.turn % table.sides === side ? OURS : THEIRS, random);
  return steps;
}
