import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { runWhole } from '../../src/engine/bots/slices.js';
import { range, unique } from '../../src/engine/data.js';
import { keyOf, pick, randomAt } from '../../src/engine/random.js';
import { Belief } from '../../src/games/dominoes/bots/search/block/belief.js';
import { SEATS } from '../../src/games/dominoes/bots/search/block/mask-table.js';
import { countOf, KNOCK, maskOf } from '../../src/games/dominoes/bots/search/block/masks.js';
import { maskMove, positionOf, suitsMasks } from '../../src/games/dominoes/bots/search/block/position.js';
import { PossibleDeals } from '../../src/games/dominoes/bots/search/block/possible-deals.js';
import { HEAVIEST } from '../../src/games/dominoes/bots/search/block/styles.js';
import { analyse, chooseMove, createGame, dominoes } from '../../src/headless.js';
import { anyOptions, dealt, lay } from './domino-helpers.js';
import { check, near, onTurn, playAll } from './helpers.js';

const handsOf = (game) => game.actor.getSnapshot().context.hands.map(maskOf);
const randomOf = (seed) => randomAt(keyOf('s'), seed);
const oneHand = { variant: 'block', rounds: 1 };

const blockOptions = anyOptions.filter(
  ({ variant, set }) =>
    set === 6 && ['block', 'puerto-rican', 'dominican', 'cuban', 'jamaican'].includes(variant),
);

test('under any options that suit it, the mask table offers, plays and scores as the rules do, from any point in a hand', () => {
  check(300, blockOptions, fc.nat(), fc.nat(8), (options, seed, headStart) => {
    const game = createGame(dominoes, options, { seed });
    const random = randomOf(seed);
    const listed = new Uint8Array(KNOCK);
    let table;
    while (game.view().phase !== 'over' && game.view().round < 3) {
      const view = onTurn(game);
      const move = pick(view.legalMoves, random);
      const now = positionOf(view).table;
      if (!table && view.history.length >= headStart && suitsMasks(view)) {
        table = now;
        table.dealt.set(handsOf(game));
      }
      if (table) {
        assert.deepEqual([table.turn, table.isOver], [view.turn, false]);
        const legal = unique(view.legalMoves.map((each) => maskMove(now, each)));
        if (view.line.length || !view.forcedLead)
          assert.deepEqual([...listed.subarray(0, table.listMoves(listed))].sort(), legal.sort());
        table.make(maskMove(now, move));
      }
      const { ending, scores, phase } = playAll(game, move).view();
      if (table) {
        assert.equal(table.isOver, !!ending);
        if (ending) table.settle();
        assert.deepEqual([...table.scores], scores.slice(0, table.sides));
      }
      if (ending) table = undefined;
      if (phase === 'scored') playAll(game, 'continue');
    }
  });
});

test('the possible deals are all different, all fit, and include the real one', () => {
  check(20, fc.constantFrom(2, 3, 4), fc.nat(), (players, seed) => {
    const game = createGame(dominoes, { ...oneHand, players, handSize: 7 }, { seed });
    const random = randomOf(seed);
    for (; game.legalMoves().length; game.play(pick(game.legalMoves(), random))) {
      const view = onTurn(game);
      const { table } = positionOf(view);
      const deals = new PossibleDeals(table);
      if (deals.count > 500) continue;
      const all = range(deals.count).map((number) => {
        deals.deal(number, table.dealt);
        const hands = [...table.dealt.subarray(0, players)];
        assert.deepEqual(hands.map(countOf), view.handSizes);
        return hands.join();
      });
      assert.equal(unique(all).length, deals.count);
      assert.ok(all.includes(handsOf(game).join()));
    }
  });
  assert.equal(new PossibleDeals(positionOf(onTurn(createGame(dominoes, oneHand))).table).count, 116_280);
});

test('an ending that is won whatever the others hold is solved, and called exact', async () => {
  // The rival has no fours. Two fours make it knock, and the last tile goes out.
  const game = playAll(
    dealt(oneHand, '4-4 4-1 4-2 2-1 4-0 | 6-6 5-5'),
    lay('4-4'),
    'pass',
    lay('4-1', 'left'),
    'pass',
  );
  playAll(game, lay('2-1', 'left'), 'pass');
  const analysis = await analyse(dominoes, onTurn(game));
  const closing = analysis.find(({ move }) => move.tile === '4-2' && move.end === 'left');
  assert.deepEqual([closing.value, closing.error, analysis[0].value], [1, 0, 1]);

  const last = playAll(game, lay('4-2', 'left'), 'pass');
  assert.ok((await analyse(dominoes, onTurn(last))).every(({ value, exact }) => value === 1 && exact));
});

test('an ending that rests on the hidden tiles has the chance that counting gives, and is not called exact', async () => {
  // The rival's one tile is any of the 26 that are unseen, and it goes out if that fits.
  const view = onTurn(dealt(oneHand, '0-0 1-0 | 6-6'));
  const analysis = await analyse(dominoes, view, { seed: 1 });
  assert.deepEqual(analysis, await analyse(dominoes, view, { seed: 2 }), 'nothing is sampled');
  assert.deepEqual(
    analysis.map(({ move, exact, error }) => [move.tile, exact, error]),
    [
      ['0-0', false, 0],
      ['1-0', false, 0],
    ],
  );
  // Five bear a blank, and six more a one. Against 0-0 alone, going out scores nothing and ties. Points add a trifle.
  near(analysis[0].value, 21 / 26, 0.003);
  near(analysis[1].value, (15 + 11 / 2) / 26, 0.003);
  assert.deepEqual(await chooseMove(dominoes, view, { level: 'hard' }), lay('0-0'));
});

/** Seat 0's belief after seat 1 has answered 6-6 with this tile. */
function beliefAfter(tile) {
  const game = playAll(
    dealt(oneHand, `6-6 6-3 2-2 3-3 4-2 3-1 2-1 | ${tile} 1-1 0-0 4-4 5-5 4-0 5-1`),
    lay('6-6'),
    lay(tile, 'left'),
  );
  const worlds = runWhole(new Belief(positionOf(onTurn(game))).sample(4000, randomOf(1)));
  const rival = range(worlds.size).map((world) => world * SEATS + 1);
  const shedders = rival.filter((at) => worlds.styles[at] === HEAVIEST);
  const shareOf = (places) =>
    places.filter((at) => worlds.hands[at] & maskOf(['6-4'])).length / places.length;
  return { sheds: shedders.length / rival.length, holds: shareOf(rival), holdsIfShedding: shareOf(shedders) };
}

test('a seat that lays a light tile is taken to lack a heavier one, or else not to be shedding weight', () => {
  const [light, heavy] = [beliefAfter('6-0'), beliefAfter('6-5')];
  // With no inference, 6-4 would be among its six tiles of the twenty unseen three times in ten.
  assert.ok(light.holds < 0.15 && heavy.holds > 0.22, `${light.holds} and ${heavy.holds}`);
  assert.ok(light.holdsIfShedding < 0.03);
  assert.ok(light.sheds < heavy.sheds);
});
