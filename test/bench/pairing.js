/** How long `nextRound()` takes: the median and the slowest of ten rounds, or of as many as the format has. */
import { createTournament } from '../../dist/tournament.js';

const FORMATS = ['swiss', 'rotating', 'round-robin', 'knockout', 'groups', 'heats'];
const SIZES = [255, 256, 512];
const ROUNDS = 10;

function timesOf(format, count) {
  const entrants = Array.from({ length: count }, (_, place) => `Entrant ${place}`);
  const cup = createTournament({ format, entrants, rounds: ROUNDS, target: 200, seed: 1 });
  const times = [];
  while (times.length < ROUNDS) {
    const start = performance.now();
    const round = cup.nextRound();
    if (!round) break;
    times.push(performance.now() - start);
    for (const { table, sides } of round.tables) {
      const scores = sides.map(
        ([entrant], side) => 10 * ((entrant * 7919 + round.round * 104_729) % 23) + side,
      );
      cup.report(round.round, table, scores);
    }
  }
  return times.sort((a, b) => a - b);
}

export function* run() {
  yield ['Format', ...SIZES.map((count) => `${count} entrants, ms: median (slowest)`)];
  for (const format of FORMATS) {
    const cells = SIZES.map((count) => timesOf(format, count));
    yield [
      format,
      ...cells.map((times) => `${times[times.length >> 1].toFixed(0)} (${times.at(-1).toFixed(0)})`),
    ];
  }
}
