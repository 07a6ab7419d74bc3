import { range } from '../../src/engine/data.js';
import { keyOf, randomAt } from '../../src/engine/random.js';
import { createTournament } from '../../src/tournament.js';

export const names = (count) => range(count).map((place) => `E${place}`);

export const cupOf = (format, count, options) =>
  createTournament({ format, entrants: names(count), target: 200, seed: 1, ...options });

export const keyOfPair = (a, b) => [a, b].sort((x, y) => x - y).join('-');

/** Scores with one winner, which follow from `seed`. */
export function scorer(seed) {
  const random = randomAt(keyOf(String(seed)), 0);
  return (sides) => {
    const winner = random.below(sides.length);
    return sides.map((_, side) => (side === winner ? 200 + random.below(30) : random.below(200)));
  };
}

export function reportAll(cup, { round, tables }, score) {
  for (const { table, sides } of tables) cup.report(round, table, score(sides));
}

/** Plays to the end, and returns the rounds. `look` gets each with the standings from before it. */
export function playOut(cup, score = scorer(1), look = () => {}) {
  const rounds = [];
  for (let before = cup.standings(), round; (round = cup.nextRound()); before = cup.standings()) {
    reportAll(cup, round, score);
    look(round, before);
    rounds.push(round);
  }
  return rounds;
}

/** The lower number wins. */
export const bySeed = ([[a], [b]]) => (a < b ? [200, 100] : [100, 200]);

/** Whether these can all be paired with `mayMeet`, found by trying every way. */
export function canPair([first, ...rest], mayMeet) {
  if (first === undefined) return true;
  return rest.some(
    (other) =>
      mayMeet(first, other) &&
      canPair(
        rest.filter((each) => each !== other),
        mayMeet,
      ),
  );
}
