import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../src/engine/data.js';
import { keyOf, pick, randomAt } from '../../src/engine/random.js';
import { lacking } from '../../src/games/dominoes/bots/knowledge.js';
import { ENDS } from '../../src/games/dominoes/line.js';
import { imagineDeals } from '../../src/games/dominoes/search/deals.js';
import { FastTable } from '../../src/games/dominoes/search/table.js';
import { bears, idOf, TILES } from '../../src/games/tiles/tiles.js';
import { analyse, chooseMove, createGame, dominoes } from '../../src/headless.js';
import { anyOptions, dealt, lay } from './domino-helpers.js';
import { check, onTurn, playAll, playRandomly } from './helpers.js';

const secrets = (game) => game.actor.getSnapshot().context;

test('two deals that differ only in hidden tiles give a seat the same view', () => {
  check(150, anyOptions, fc.nat(), (options, seed) => {
    const game = createGame(dominoes, { ...options, lead: 'any' }, { seed });
    const { hands, stock } = secrets(game);
    for (let made = 0; made < 5 && !game.view().ending; made++) game.play(game.legalMoves()[0]);
    if (game.view().ending) return;
    // A tile that seat 1 still holds changes places with the last of the stock.
    const [held, unseen] = [
      secrets(game).hands[1].find((tile) => hands[1].includes(tile)),
      secrets(game).stock.at(-1),
    ];
    if (!held || !unseen) return;
    const swap = (tiles) => tiles.map((tile) => (tile === held ? unseen : tile === unseen ? held : tile));
    const twin = createGame(
      dominoes,
      { ...options, lead: 'any' },
      { seed: 'other', script: { deals: [{ hands: hands.map(swap), stock: swap(stock) }] } },
    );
    // Where the other tile would have forced another move, the deals differ in more than hidden tiles.
    const isPossible = game
      .history()
      .every(
        (move) =>
          twin.legalMoves().some((legal) => JSON.stringify(legal) === JSON.stringify(move)) &&
          playAll(twin, move),
      );
    if (isPossible && !twin.view().ending)
      assert.deepEqual([twin.view(0), twin.view()], [game.view(0), game.view()]);
  });
});

test('what a seat is inferred to lack, it lacks, and imagined deals agree', () => {
  check(40, anyOptions, fc.nat(), (options, seed) => {
    playRandomly(createGame(dominoes, options, { seed }), seed, (game, made) => {
      if (made % 5 || game.view().ending) return;
      const view = onTurn(game);
      const lacks = lacking(view);
      const isClear = (seat, tile) => !lacks[seat].some((number) => bears(tile, number));
      assert.ok(secrets(game).hands.every((hand, seat) => hand.every((tile) => isClear(seat, tile))));
      const { tiles, seats } = imagineDeals(view, randomAt(keyOf('s'), made))();
      assert.ok(seats.every((seat, slot) => isClear(seat, TILES[tiles[slot]])));
      assert.equal(new Set(tiles).size, seats.length + view.stock);
    });
  });
});

test('the search’s fast table plays and scores a hand as the rules do', () => {
  check(300, anyOptions, fc.nat(), (options, seed) => {
    const game = createGame(dominoes, options, { seed });
    const view = onTurn(game);
    const { hands, stock } = secrets(game);
    const others = hands.flatMap((hand, seat) =>
      seat === view.seat ? [] : hand.map((tile) => ({ seat, tile })),
    );
    const table = new FastTable(
      view,
      hands.map(() => 0),
    );
    table.reset(
      [...others.map(({ tile }) => tile), ...stock].map(idOf),
      others.map(({ seat }) => seat),
    );
    const random = randomAt(keyOf('s'), seed);
    while (!game.view().ending) {
      assert.deepEqual([table.turn, table.over], [game.view().turn, false]);
      const move = pick(game.legalMoves(), random);
      if (move.type === 'play')
        table.play(table.hands[table.turn].indexOf(idOf(move.tile)), ENDS.indexOf(move.end ?? 'left'));
      else table[move.type]();
      game.play(move);
    }
    // The fast table finds a block only by knocking.
    while (!table.over) table.pass();
    assert.deepEqual([...table.scores], game.view().scores.slice(0, table.sides));
  });
});

test('medium takes points, and remembers a knock', async () => {
  assert.deepEqual(
    await chooseMove(dominoes, onTurn(dealt({ variant: 'muggins' }, '6-6 4-1 | 2-0'))),
    lay('4-1'),
  );
  const game = playAll(
    dealt({ variant: 'block' }, '4-3 4-1 3-1 3-2 4-2 | 6-6 5-5'),
    lay('4-3'),
    'pass',
    lay('4-1', 'left'),
    'pass',
  );
  assert.deepEqual(await chooseMove(dominoes, onTurn(game)), lay('3-1', 'left'));
});

test('hard plays for the match: it takes the points that reach the target', async () => {
  const view = onTurn(dealt({ variant: 'muggins', target: 5 }, '6-6 6-5 4-1 | 2-0 3-0 6-1'));
  const [best] = await analyse(dominoes, view);
  assert.deepEqual([best.move, best.value, best.unit], [lay('4-1'), 1, 'win-chance']);
  assert.deepEqual(await chooseMove(dominoes, view, { level: 'hard' }), lay('4-1'));
});

test('hard makes legal moves in every variant, with all calls on', async () => {
  for (const [seed, options] of fc.sample(anyOptions, { seed: 7, numRuns: 8 }).entries()) {
    const game = createGame(dominoes, { ...options, calls: 'all' }, { seed });
    for (const made of range(14))
      if (game.legalMoves().length)
        game.play(await chooseMove(dominoes, onTurn(game), { level: 'hard', seed: made }));
    assert.ok(game.history().length > 0);
  }
});
