/**
 * Prints new figures for `src/games/dominoes/bots/search/block/weights.ts`: those that best foretell what the hard bot
 * lays when it plays itself. Run it with `node --import ./scripts/typescript.mjs`. It takes some minutes.
 */
import { range, sum } from '../src/engine/data.js';
import { maskMove, positionOf } from '../src/games/dominoes/bots/search/block/position.js';
import { Choices } from '../src/games/dominoes/bots/search/block/styles.js';
import { appealOf } from '../src/games/dominoes/bots/search/block/traits.js';
import { AMONG_FOUR, HEAD_TO_HEAD } from '../src/games/dominoes/bots/search/block/weights.js';
import { analyse, createGame, dominoes } from '../src/headless.js';

const PASSES = 300;
/** Moves whose chances are closer than this are a toss-up, and teach nothing. */
const LEAST_GAP = 0.002;

const TRAITS = Object.keys(HEAD_TO_HEAD);
/** Weights that pick out one trait each. */
const UNITS = TRAITS.map((trait) => Object.fromEntries(TRAITS.map((each) => [each, Number(each === trait)])));

/** For each choice: the traits of its moves, and the place of the one that was made. */
async function choicesIn(options, hands) {
  const found = [];
  const choices = new Choices();
  for (const hand of range(hands)) {
    const game = createGame(dominoes, { variant: 'block', rounds: 1, ...options }, { seed: `fit-${hand}` });
    while (game.legalMoves().length) {
      const view = game.view(game.view().turn);
      const analysis = view.legalMoves.length > 1 ? await analyse(dominoes, view) : [];
      const move = analysis[0]?.move ?? view.legalMoves[0];
      if (analysis[0]?.value - analysis.at(-1)?.value > LEAST_GAP) {
        const { table } = positionOf(view);
        const moves = [...choices.moves.subarray(0, choices.list(table))];
        const traits = moves.map((each) => UNITS.map((unit) => appealOf(table, each, unit)));
        found.push({ traits, made: moves.indexOf(maskMove(table, move)) });
      }
      game.play(move);
    }
  }
  return found;
}

/** Of the log-likelihood, by weight. */
function slopeOf(weights, choices) {
  const slope = weights.map(() => 0);
  for (const { traits, made } of choices) {
    const odds = traits.map((move) => Math.exp(sum(move.map((trait, at) => trait * weights[at]))));
    const total = sum(odds);
    traits.forEach((move, place) =>
      move.forEach((trait, at) => (slope[at] += trait * (Number(place === made) - odds[place] / total))),
    );
  }
  return slope;
}

/** Each weight's step is scaled by the size of its recent slopes, and all steps shrink towards the end. */
function fit(start, choices) {
  const weights = TRAITS.map((trait) => start[trait]);
  const squares = TRAITS.map(() => 0);
  for (const pass of range(PASSES))
    slopeOf(weights, choices).forEach((slope, at) => {
      squares[at] += (slope * slope - squares[at]) / Math.min(pass + 1, 15);
      if (slope) weights[at] += (0.1 * (1 - pass / PASSES) * slope) / Math.sqrt(squares[at]);
    });
  return Object.fromEntries(TRAITS.map((trait, at) => [trait, Number(weights[at].toFixed(2))]));
}

console.log('HEAD_TO_HEAD', fit(HEAD_TO_HEAD, await choicesIn({}, 1200)));
console.log('AMONG_FOUR', fit(AMONG_FOUR, await choicesIn({ teams: true }, 600)));
