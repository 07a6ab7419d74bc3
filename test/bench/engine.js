/** The speed of the headless engine, and how its cost grows with the length of a match. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame, diceCards, dominoes, restoreGame } from '../../dist/headless.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function playOut(game) {
  let made = 0;
  for (let moves; (moves = game.legalMoves()).length; made++) game.play(moves[made % moves.length]);
  return made;
}

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const fiveTimes = (measure) => median(Array.from({ length: 5 }, measure));

function movesPerSecond() {
  const started = performance.now();
  let made = 0;
  for (let seed = 0; seed < 300; seed++) made += playOut(createGame(diceCards, {}, { seed }));
  return (1000 * made) / (performance.now() - started);
}

/** Twenty matches, each played, saved and restored, and all kept. */
function costOf(rounds) {
  collectGarbage();
  const [started, heap] = [performance.now(), process.memoryUsage().heapUsed];
  const kept = Array.from({ length: 20 }, (_, seed) => {
    const game = createGame(dominoes, { rounds }, { seed });
    playOut(game);
    return restoreGame(dominoes, JSON.stringify(game.save()));
  });
  const time = performance.now() - started;
  collectGarbage();
  return { time, memory: process.memoryUsage().heapUsed - heap, kept };
}

export function* run() {
  yield ['What', 'Measured', 'Target'];
  yield [
    'Dice and cards, with `legalMoves` and `play`',
    `${Math.round(fiveTimes(movesPerSecond) / 100) * 100} moves a second`,
    '40000',
  ];
  for (const cost of ['time', 'memory']) {
    const ratio = fiveTimes(() => costOf(100)[cost]) / fiveTimes(() => costOf(10)[cost]);
    yield [`100 hands of dominoes against 10: ${cost}`, `${ratio.toFixed(1)} times`, '12 at most'];
  }
}
