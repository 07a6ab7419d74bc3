/** Whether a review's accuracy follows the results, whether its grades hold from seed to seed, and how long it takes. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { keyOf, pick, randomAt } from '../../dist/engine/random.js';
import { chooseMove, createGame, dominoes, fortyTwo, reviewGame, shutTheBox } from '../../dist/headless.js';
import { meanOf, processorMs } from './duel.js';

const PLAYERS = ['random', 'easy', 'medium', 'hard'];
/** The first so many games of each player are reviewed a second time, with another seed. */
const REVIEWED_TWICE = 25;
const COLD_REVIEWS = 40;

const blockHand = { variant: 'block', rounds: 1 };

/** What is played, and how many games each of the players has against medium. In the first two, easy is random. */
const LADDERS = [
  ['Block, hands', dominoes, blockHand, 200, PLAYERS.slice(1)],
  ['Shut the Box, two players', shutTheBox, { players: 2 }, 1000, PLAYERS.slice(1)],
  ['Texas 42, first to one mark', fortyTwo, { target: 1 }, 100, PLAYERS],
];

/** The first hand of a match with the usual target. */
const HANDS = [
  ['block', { variant: 'block' }],
  ['block, partners', { variant: 'block', teams: true }],
  ['all-fives', { variant: 'all-fives' }],
  ['all-fives, partners', { variant: 'all-fives', teams: true }],
  ['cuban', { variant: 'cuban' }],
];

/** `playerAt` names each seat's player. */
async function play(ruleset, options, seed, playerAt, isOneHand = false) {
  const game = createGame(ruleset, options, { seed });
  const random = randomAt(keyOf(seed), 99);
  for (let moves; (moves = game.legalMoves()).length && !(isOneHand && moves[0].type === 'continue');) {
    const view = game.view(game.view().turn);
    const level = playerAt(view.turn);
    game.play(level === 'random' ? pick(moves, random) : await chooseMove(ruleset, view, { level, seed }));
  }
  return game;
}

const percent = ({ mean, interval }) => `${(100 * mean).toFixed(1)} ± ${(100 * interval).toFixed(1)}`;

/** `pairs` are two reviews of each game. Grades within a game are not independent, so the interval is over games. */
function agreement(pairs) {
  const games = pairs.map(([first, second]) => ({
    graded: first.moves.length,
    alike: first.moves.filter(({ grade }, at) => grade === second.moves[at].grade).length,
  }));
  const graded = games.reduce((total, game) => total + game.graded, 0);
  const mean = games.reduce((total, game) => total + game.alike, 0) / graded;
  const squares = games.reduce((total, game) => total + (game.alike - mean * game.graded) ** 2, 0);
  return `${percent({ mean, interval: (1.96 * Math.sqrt(squares)) / graded })} of ${graded}`;
}

/** Each seed is played from both sides, and the intervals are over those pairs. */
async function* ladder(name, ruleset, options, games, players) {
  for (const player of players) {
    const [wins, accuracies, twice] = [[], [], []];
    for (let index = 0; index < games / 2; index++) {
      const [won, marks] = [[], []];
      for (const side of [0, 1]) {
        const isOurs = (seat) => seat % 2 === side;
        const game = await play(ruleset, options, `review-${index}`, (seat) =>
          isOurs(seat) ? player : 'medium',
        );
        const { winners } = game.view();
        // A seed of its own, or the hard bot would be marked on the very deals that it chose by.
        const review = await reviewGame(ruleset, game.save(), { seed: `first-${index}` });
        won.push(winners.filter(isOurs).length / winners.length);
        marks.push(...review.accuracy.filter((mark, seat) => isOurs(seat) && mark !== null));
        // Against itself, medium plays the same game from both sides.
        if (twice.length < REVIEWED_TWICE && !(player === 'medium' && side))
          twice.push([review, await reviewGame(ruleset, game.save(), { seed: `second-${index}` })]);
      }
      wins.push(meanOf(won).mean);
      if (marks.length) accuracies.push(meanOf(marks).mean / 100);
    }
    yield [name, player, games, percent(meanOf(wins)), percent(meanOf(accuracies)), agreement(twice), ''];
  }
}

/** In a process of its own, so that loading the search and compiling it are counted. */
function reviewCold(saved, seed) {
  const input = JSON.stringify({ saved, seed });
  return JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), '--cold', input]));
}

async function timeHands(name, options) {
  const [times, twice] = [[], []];
  for (let index = 0; index < COLD_REVIEWS; index++) {
    const saved = (await play(dominoes, options, `review-${index}`, () => 'medium', true)).save();
    const { ms, review } = reviewCold(saved, `first-${index}`);
    times.push(ms);
    twice.push([review, await reviewGame(dominoes, saved, { seed: `second-${index}` })]);
  }
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(0));
  return [`${name}, first hands`, 'medium', COLD_REVIEWS, '', '', agreement(twice), `${median} (${slow})`];
}

/** `only` picks the games whose name contains it. */
export async function* run(only = '') {
  yield ['Game', 'Player', 'Played', 'Wins, %', 'Accuracy', 'Grades alike, %', 'Median ms (95th percentile)'];
  for (const each of LADDERS) if (each[0].includes(only)) yield* ladder(...each);
  for (const [name, options] of HANDS)
    if (`${name}, first hands`.includes(only)) yield await timeHands(name, options);
}

if (process.argv[2] === '--cold') {
  const { saved, seed } = JSON.parse(process.argv[3]);
  const started = processorMs();
  const review = await reviewGame(dominoes, saved, { seed });
  console.log(JSON.stringify({ ms: processorMs() - started, review }));
}
