import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { keyOf, pick, randomAt } from '../../src/engine/random.js';
import { ChickenTable } from '../../src/games/chicken-foot/bots/fast-table.js';
import { longestChain } from '../../src/games/mexican-train/bots/chain.js';
import { MexicanTable } from '../../src/games/mexican-train/bots/fast-table.js';
import { maskOf, ruledOut } from '../../src/kit/tiles/ruled-out.js';
import { bears, halvesOf, idOf, otherHalf, restOfSet } from '../../src/kit/tiles/tiles.js';
import { analyse, chickenFoot, chooseMove, createGame, mexicanTrain } from '../../src/headless.js';
import { check, onTurn, playAll, playRandomly } from './helpers.js';
import { ANY_OPTIONS, dealt, lay, played, secrets } from './train-helpers.js';

const medium = (ruleset, game) => chooseMove(ruleset, onTurn(game));

test('the longest chain links up, and no order of the hand gives a longer one', () => {
  const most = (hand, from) =>
    Math.max(
      0,
      ...hand
        .filter((tile) => bears(tile, from))
        .map(
          (tile) =>
            1 +
            most(
              hand.filter((other) => other !== tile),
              otherHalf(tile, from),
            ),
        ),
    );
  check(300, fc.shuffledSubarray(restOfSet(6, []), { maxLength: 12 }), fc.nat(6), (hand, from) => {
    const chain = longestChain(hand, from);
    assert.equal(new Set(chain.filter((tile) => hand.includes(tile))).size, most(hand, from));
    assert.ok(chain.reduce((open, tile) => (bears(tile, open) ? otherHalf(tile, open) : NaN), from) >= 0);
  });
  assert.deepEqual(longestChain(['6-1', '1-0', '6-5', '5-4'], 6), ['6-5', '5-4'], 'of equals, the heavier');
});

test('in Mexican Train, medium keeps its chain for its own train, sheds the rest elsewhere, and takes its marker off', async () => {
  const game = dealt(mexicanTrain, {}, '6-1 2-1 3-2 6-5 | 6-0 4-4');
  assert.deepEqual(await medium(mexicanTrain, game), lay('6-5', 'mexican'));
  assert.deepEqual(await medium(mexicanTrain, played(game, '6-5@mexican 6-0@1')), lay('6-1', '0'));
  const marked = played(dealt(mexicanTrain, {}, '5-4 1-0 3-1 | 6-0 6-5 4-4', '2-2'), 'draw pass 6-0@0');
  assert.deepEqual(await medium(mexicanTrain, marked), lay('1-0', '0'));
});

test('in Chicken Foot, medium gets rid of the double blank, and opens a way for it', async () => {
  const game = dealt(chickenFoot, {}, '6-5 6-0 0-0 5-4 | 6-2 6-4 1-1');
  assert.deepEqual(await medium(chickenFoot, game), lay('6-0', '6-6'));
  assert.deepEqual(await medium(chickenFoot, played(game, '6-0 6-2 6-5 6-4')), lay('0-0', '6-0'));
});

test('hard goes out where it can, and values that at what the others hold', async () => {
  const view = onTurn(played(dealt(mexicanTrain, {}, '6-3 3-3 3-1 | 6-1 5-4 4-4'), '6-3@0 6-1@1'));
  assert.deepEqual(await chooseMove(mexicanTrain, view, { level: 'hard' }), lay('3-3', '0'));
  const [best, other] = await analyse(mexicanTrain, view);
  assert.deepEqual(
    [best.move.tile, best.unit, best.value > 10, best.value > other.value],
    ['3-3', 'points', true, true],
  );
});

/** The search's table at the game's position, with every tile where it really is. */
function fastTableOf(Table, game) {
  const view = onTurn(game);
  const { hands, stock } = secrets(game);
  const others = hands.flatMap((hand, seat) =>
    seat === view.seat ? [] : hand.map((tile) => ({ seat, tile })),
  );
  const table = new Table(view);
  table.reset({
    tiles: [...others.map(({ tile }) => tile), ...stock].map(idOf),
    seats: others.map(({ seat }) => seat),
  });
  return table;
}

for (const [ruleset, Table, armAt] of [
  [mexicanTrain, MexicanTable, (arms, train) => arms[train]],
  [chickenFoot, ChickenTable, (arms, number) => arms.findLast(({ pips }) => pips === number)],
]) {
  const anyOptions = ANY_OPTIONS.get(ruleset).map((options) => ({ ...options, rounds: 1 }));

  test(`in ${ruleset.id}, the search plays a round out by legal moves, and scores it as the rules do`, () => {
    check(300, anyOptions, fc.nat(), fc.nat(40), (options, seed, headStart) => {
      const game = createGame(ruleset, options, { seed });
      const random = randomAt(keyOf('s'), seed);
      while (game.length < headStart && game.legalMoves().length) game.play(pick(game.legalMoves(), random));
      if (game.view().ending) return;

      // Each move of the playout is made in the game too, which refuses an illegal one.
      const table = fastTableOf(Table, game);
      const mirror = (method, moveFor) => {
        const make = table[method].bind(table);
        table[method] = (...given) => {
          // The fast table finds a block only by passing.
          if (!game.view().ending) {
            assert.equal(table.turn, game.view().turn);
            playAll(game, moveFor(...given));
          }
          return make(...given);
        };
      };
      mirror('draw', () => 'draw');
      mirror('pass', () => 'pass');
      mirror('lay', (place, number) => {
        const arm = armAt(game.view().arms, place);
        return lay(`${arm.pips}-${number}`, arm.end);
      });
      table.playOut();
      assert.deepEqual([game.view().phase, game.view().scores], ['over', [...table.costs]]);
    });
  });

  test(`in ${ruleset.id}, what a seat is inferred to lack, it lacks`, () => {
    check(40, anyOptions, fc.nat(), (options, seed) => {
      playRandomly(createGame(ruleset, options, { seed }), seed, (game, made) => {
        if (made % 5 || game.view().ending) return;
        const { hands } = secrets(game);
        ruledOut(game.view()).forEach((masks, seat) => {
          assert.equal(masks.length, hands[seat].length);
          // A tile that has been held longer is ruled out of more, so the strictest places are the hardest to fill.
          for (const mask of masks) {
            const clear = hands[seat].filter((tile) => !(mask & maskOf(halvesOf(tile))));
            assert.ok(clear.length >= masks.filter((other) => (other & mask) === mask).length);
          }
        });
      });
    });
  });

  test(`in ${ruleset.id}, medium and hard make legal moves with any options`, async () => {
    for (const [seed, options] of fc.sample(anyOptions, { seed: 7, numRuns: 5 }).entries()) {
      const game = createGame(ruleset, options, { seed });
      while (game.legalMoves().length)
        game.play(
          await chooseMove(ruleset, onTurn(game), { level: game.length % 25 ? 'medium' : 'hard', seed }),
        );
      assert.equal(game.view().phase, 'over');
    }
  });
}
