import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accuracyOf, gradeOf, lossOf } from '../../src/engine/review/grade.js';
import {
  analyse,
  createGame,
  dominoes,
  reviewGame,
  SaveError,
  SetupError,
  shutTheBox,
} from '../../src/headless.js';
import { dealt, lay } from '../games/domino-helpers.js';
import { near, onTurn, playAll, playRandomly } from '../games/helpers.js';

const oneHand = { variant: 'block', rounds: 1 };

/** A game alone, in which `choose` picks from each analysis. Returns it with what each real choice lost. */
async function boxPlayedBy(choose) {
  const script = {
    rolls: [
      [3, 4],
      [6, 6],
      [1, 1],
      [4, 5],
    ],
  };
  const game = createGame(shutTheBox, { players: 1, rounds: 1 }, { seed: 3, script });
  const expected = [];
  for (let index = 0; game.legalMoves().length; index++) {
    const analysis = await analyse(shutTheBox, onTurn(game));
    const { move, value } = choose(analysis);
    if (analysis.length > 1)
      expected.push({ index, move, best: analysis[0].move, loss: Math.abs(value - analysis[0].value) });
    game.play(move);
  }
  return { game, expected };
}

function randomHand(seed) {
  const game = createGame(dominoes, { ...oneHand, handSize: 4 }, { seed });
  playRandomly(game, seed);
  return game;
}

test('in Shut the Box each loss is what analyse says, and only real choices are listed', async () => {
  const { game, expected } = await boxPlayedBy((analysis) => analysis.at(-1));
  const { moves, accuracy } = await reviewGame(shutTheBox, game.save());
  assert.ok(expected.length > 1 && expected.length < game.history().length);
  assert.equal(moves.length, expected.length);
  expected.forEach(({ loss, ...rest }, at) => {
    const { index, move, best, exact, unit } = moves[at];
    assert.deepEqual({ index, move, best, exact, unit }, { ...rest, exact: true, unit: 'points' });
    near(moves[at].loss, loss, 1e-9);
  });
  assert.ok(moves.some(({ grade }) => grade === 'blunder') && accuracy[0] < 70);
});

test('play that loses nothing has an accuracy of 100, and any loss keeps it under that', async () => {
  const { game } = await boxPlayedBy((analysis) => analysis[0]);
  const { moves, accuracy } = await reviewGame(shutTheBox, JSON.stringify(game.save()));
  assert.deepEqual(accuracy, [100]);
  assert.ok(
    moves.every(
      ({ move, best, loss, grade }) => !loss && grade === 'best' && String(move.tiles) === String(best.tiles),
    ),
  );
  assert.equal(accuracyOf([0, 0, 1e-6]), 99.9);
});

test('a seat with no choice has no accuracy, and either end of a double is no choice', async () => {
  const game = playAll(dealt(oneHand, '6-6 1-0 | 6-2 3-3'), lay('6-6'), lay('6-2', 'left'));
  const { moves, accuracy } = await reviewGame(dominoes, game.save());
  assert.deepEqual([moves.map(({ index, seat }) => [index, seat]), accuracy[1]], [[[0, 0]], null]);
  assert.deepEqual(await reviewGame(dominoes, createGame(dominoes, oneHand).save()), {
    moves: [],
    accuracy: [null, null],
  });
});

test('the same seed gives the same review, in which no loss is negative', async () => {
  for (const seed of [1, 2]) {
    const saved = randomHand(seed).save();
    const review = await reviewGame(dominoes, saved, { seed: 'r' });
    assert.deepEqual(await reviewGame(dominoes, saved, { seed: 'r' }), review);
    assert.ok(
      review.moves.length &&
        review.moves.every(({ loss, grade }) => loss >= 0 && !loss === (grade === 'best')),
    );
  }
});

test('the hidden tiles make no difference to a grade', async () => {
  const [lucky, unlucky] = await Promise.all(
    ['2-2 3-3 4-4', '1-1 2-0 4-0'].map((hidden) =>
      reviewGame(dominoes, playAll(dealt(oneHand, `6-6 6-5 1-0 | ${hidden}`), lay('1-0')).save()),
    ),
  );
  assert.ok(lucky.moves[0].loss > 0);
  assert.deepEqual(lucky, unlucky);
});

test('a sampled loss within its error is no mistake, and an exact one always counts', () => {
  const best = { value: 0.7, exact: false, error: 0 };
  const gradeWith = (made, top = best) => gradeOf(lossOf(top, made, 1));
  assert.equal(gradeWith({ value: 0.5, exact: false, error: 0.11 }), 'best');
  assert.equal(gradeWith({ value: 0.5, exact: false, error: 0.01 }), 'mistake');
  assert.equal(
    gradeWith({ value: 0.69, exact: false, error: 0 }),
    'best',
    'it rests on a model of the others',
  );
  assert.equal(gradeWith({ value: 0.69, exact: true }, { ...best, exact: true }), 'good');
});

test('a signal stops a review, before it starts or part of the way through', async () => {
  const saved = randomHand(1).save();
  await assert.rejects(reviewGame(dominoes, saved, { signal: AbortSignal.abort() }), { name: 'AbortError' });
  const stop = new AbortController();
  let graded = 0;
  const onProgress = () => {
    graded++;
    stop.abort();
  };
  await assert.rejects(reviewGame(dominoes, saved, { signal: stop.signal, onProgress }), {
    name: 'AbortError',
  });
  assert.equal(graded, 1);
});

test('a bad save or seed is refused, with the reason', async () => {
  const saved = randomHand(1).save();
  for (const [given, code] of [
    [JSON.stringify(saved).slice(0, 40), 'damaged-save'],
    [null, 'damaged-save'],
    [{ ...saved, moves: [...saved.moves, ...saved.moves] }, 'damaged-save'],
    [createGame(shutTheBox).save(), 'other-game'],
  ])
    await assert.rejects(reviewGame(dominoes, given), (error) => {
      assert.ok(error instanceof SaveError);
      assert.equal(error.code, code);
      return /^Cannot open the saved game: \S/.test(error.message);
    });
  await assert.rejects(reviewGame(dominoes, saved, { seed: {} }), SetupError);
});
