/** The speed of the headless engine, and how its cost grows with the length of a match. */
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame, diceCards, dominoes, restoreGame } from '../../dist/headless.js';

// boardgame.io checks each state in development.
process.env.NODE_ENV = 'production';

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

/** As many games of about as many moves, each of which only adds one to a number. */
function peerMovesPerSecond() {
  const { Client } = createRequire(import.meta.url)('boardgame.io/client');
  const game = { setup: () => ({ count: 0 }), moves: { add: ({ G }) => ({ count: G.count + 1 }) } };
  const [games, moves] = [300, 140];
  const started = performance.now();
  for (let played = 0; played < games; played++) {
    const client = Client({ game, debug: false });
    for (let made = 0; made < moves; made++) client.moves.add();
    if (client.getState().G.count !== moves) throw new Error('boardgame.io lost a move.');
  }
  return (1000 * games * moves) / (performance.now() - started);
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

/** A scripted save of `hands` one-move hands, restored. */
function timeToRestore(hands) {
  const deals = Array(hands).fill({ hands: [['1-0'], ['0-0']] });
  const save = createGame(dominoes, { variant: 'block', lead: 'winner' }, { script: { deals } }).save();
  const moves = deals.flatMap(() => [{ type: 'play', tile: '1-0' }, { type: 'continue' }]);
  const text = JSON.stringify({ ...save, moves });
  collectGarbage();
  const started = performance.now();
  restoreGame(dominoes, text);
  return performance.now() - started;
}

export function* run() {
  yield ['What', 'Measured'];
  const rateOf = (measure) => `${Math.round(fiveTimes(measure) / 100) * 100} moves a second`;
  yield ['Dice and cards, with `legalMoves` and `play`', rateOf(movesPerSecond)];
  yield ['boardgame.io: a counter, in its headless client', rateOf(peerMovesPerSecond)];
  for (const cost of ['time', 'memory']) {
    const ratio = fiveTimes(() => costOf(100)[cost]) / fiveTimes(() => costOf(10)[cost]);
    yield [`100 hands of dominoes against 10: ${cost}`, `${ratio.toFixed(1)} times`];
  }
  const [few, many] = [5000, 50_000].map((hands) => fiveTimes(() => timeToRestore(hands)));
  const measured = `${(many / few).toFixed(1)} times, ${(many / 1000).toFixed(1)} s`;
  yield ['Restoring 50,000 hands against 5,000: time', measured];
}
