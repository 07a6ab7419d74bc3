import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fireEvents } from '../../src/tag/events.js';
import { Game } from '../../src/engine/game.js';
import { Imagination } from '../../src/engine/bots/imagine.js';
import { keyOf, randomAt } from '../../src/engine/random.js';
import { createGame } from '../../src/headless.js';
import { Reviewer } from '../../src/host/reviewer.js';
import { ShownHands } from '../../src/host/shown-hands.js';
import { onTurn, playRandomly } from '../games/helpers.js';
import { hosted, local } from '../host/helpers.js';
import { BURY, load, PIG } from './games.js';

const { game: bury } = await load(BURY);

const deckOf = (piece) => ["'tile-' + (10 + n)", piece];
const DECKS = {
  'different tiles': deckOf("'tile-' + (11 + n)"),
  'equal tiles': deckOf("'tile-' + (n % 5)"),
  'equal numbers': deckOf('n % 5'),
};
const drawLogs = (entry) => ["{ move: { type: 'draw' } }", entry];
const burial = (game) => game.legalMoves().find(({ type }) => type === 'bury');

test('a secret move is told whole to its maker, and to the others as the history has it', () => {
  const { game, update } = hosted(bury, createGame(bury, { players: 'Ana, Ben' }, { seed: 1 }));
  const move = burial(game);
  game.play(move);
  assert.deepEqual(update(0).cause.move, move);
  for (const seat of [1, null]) {
    assert.deepEqual(update(seat).cause, { type: 'move', seat: 0, move: { type: 'bury' } });
    assert.ok(!JSON.stringify(update(seat)).includes(move.tile));
  }
});

test('on a shared screen, neither the next player nor game-move gets a secret move', () => {
  const table = local(bury, { players: 'Ana, Ben', seed: 1 });
  table.send({ type: 'reveal' });
  const move = burial(table.game);
  table.send({ type: 'move', move });
  const page = new EventTarget();
  const heard = [];
  page.addEventListener('game-move', ({ detail }) => heard.push(detail));
  fireEvents(page, 'bury', { type: 'update', update: table.update });
  assert.deepEqual(heard, [{ seat: 0, move: { type: 'bury' } }]);
  assert.ok(!JSON.stringify(table.update).includes(move.tile));
});

test('a room’s review opens a hand that was turned over, unless a tile has left it unseen', async () => {
  const { game: turnsOver } = await load(BURY, [
    '    laid,\n',
    "laid, hands: phase === 'over' ? hands : null,",
  ]);
  const reviewed = (ruleset, ...first) => {
    const game = createGame(ruleset, {}, { seed: 1 });
    const dealt = [0, 1].map((seat) => game.view(seat).hand);
    for (const type of first) game.play(game.legalMoves().find((move) => move.type === type));
    while (game.legalMoves().length) game.play({ type: 'draw' });
    return [new Reviewer(ruleset, game, new ShownHands(ruleset)).stepTo(0, null).view.hands, dealt];
  };
  assert.deepEqual(...reviewed(turnsOver, 'lay', 'lay'));
  assert.equal(reviewed(turnsOver, 'lay', 'bury')[0], null);
  assert.equal(reviewed(bury, 'lay', 'lay')[0], undefined);
});

test('a game can be reviewed whatever it keeps as its hands, stock and dice', async () => {
  const { pig } = await load(PIG, ['die: 6,', 'die: 6, hands: 2, stock: null, dice: 1,']);
  const { setup } = createGame(pig, { target: 10 });
  const game = new Game(pig, setup, 'for the bots', keyOf('secret'));
  playRandomly(game, 1);
  const reviewer = new Reviewer(pig, game, new ShownHands(pig));
  assert.deepEqual(reviewer.stepTo(game.length, null).view, game.view());
  assert.equal(reviewer.stepTo(0, null).record, undefined);
});

test('a history that names the drawn piece is refused, however it is written', async () => {
  const leaks = [
    [drawLogs("{ move: { type: 'draw', tile: stock[0] } }")],
    [drawLogs('{ move: event, drew: [stock[0]] }')],
    [drawLogs("{ move: event, note: 'drew ' + stock[0] }")],
    [
      drawLogs('{ move: event, tile: stock[0] }'),
      ["id: 'bury',", "id: 'bury', imagine: ({ hand }) => ({ hands: [hand, hand] }),"],
    ],
    [drawLogs('{ move: event, stock }')],
  ];
  for (const [name, deck] of Object.entries(DECKS))
    for (const changes of leaks)
      await assert.rejects(
        load(BURY, deck, ...changes),
        {
          code: 'bad-definition',
          part: 'machine',
          message: /the hidden \S+ in its history after {"type":"draw"/,
        },
        `${name}: ${changes}`,
      );
});

test('a game that shows a piece as it is played, turned up or taken from the table is accepted', async () => {
  const drawn = 'hands: hands.with(turn, [...hands[turn], stock[0]]),';
  const honest = {
    'plays it': [],
    'logs a figure beside a draw': [drawLogs('{ move: event, count: 1 }')],
    'turns it up': [
      [drawn, 'laid: [...context.laid, stock[0]],'],
      drawLogs('{ move: event, tile: stock[0] }'),
    ],
    'turns one up and draws the next': [
      [drawn, 'hands: hands.with(turn, [...hands[turn], stock[1]]),'],
      ['stock.slice(1)', 'stock.slice(2)'],
      drawLogs('{ move: event, tile: stock[0] }'),
    ],
    'draws it face up': [
      [drawn, `${drawn} faceUp: stock[0],`],
      ['    laid,\n', 'laid, faceUp: rest.faceUp,'],
      drawLogs('{ move: event, tile: stock[0] }'),
    ],
    'takes back what was laid': [
      [drawn, 'hands: hands.with(turn, [...hands[turn], ...context.laid]), laid: [],'],
      drawLogs('{ move: event, took: context.laid }'),
    ],
    'lays it under the stock': [['laid: [...context.laid,', 'stock: [...context.stock,']],
  };
  for (const [name, deck] of Object.entries(DECKS))
    for (const [what, changes] of Object.entries(honest))
      await assert.doesNotReject(load(BURY, deck, ...changes), `${name}: ${what}`);
});

const sorted = (...lists) => lists.flat(2).sort();

for (const [name, deck] of Object.entries({ ...DECKS, 'equal objects': deckOf('({ rank: n % 5 })') })) {
  test(`the search imagines the right stock and hands from a deck of ${name}`, async () => {
    const byPlace = [
      [/\.\.\.\[\.\.\.new Set.*/, "...hands[turn].map((_, at) => ({ type: 'lay', at })),"],
      [
        /const lay = [^]*?\}\)\);/,
        `const lay = assign(({ context, context: { hands, turn, laid }, event }) => ({
          hands: hands.with(turn, hands[turn].toSpliced(event.at, 1)),
          laid: [...laid, hands[turn][event.at]],
          ...ended(context, { move: event, tile: hands[turn][event.at] }),
        }));`,
      ],
    ];
    const { game: ruleset } = await load(BURY, deck, ...byPlace);
    const namesIn = ({ hands, stock }) =>
      sorted([...hands.flat(), ...stock].map((piece) => JSON.stringify(piece)));
    const sizesIn = ({ hands, stock }) => [...hands, stock].map(({ length }) => length);
    for (const seed of [1, 2, 3])
      playRandomly(createGame(ruleset, {}, { seed }), seed, (game, made) => {
        if (!game.legalMoves().length) return;
        const view = onTurn(game);
        const { context } = new Imagination(ruleset, view, randomAt(keyOf(`${made}`))).next();
        assert.deepEqual(sizesIn(context), sizesIn(game.position.state));
        assert.deepEqual(context.hands[view.seat], view.hand);
        if (!made) assert.equal(context.stock.length, 14);
        // A number in the view may be any figure, so which are hidden is only a guess.
        if (!made || name !== 'equal numbers')
          assert.deepEqual(namesIn(context), namesIn(game.position.state));
      });
  });
}

test('it imagines a piece back in the stock, though the history names it', async () => {
  const { game: ruleset } = await load(BURY, ['laid: [...context.laid,', 'stock: [...context.stock,']);
  const game = createGame(ruleset, {}, { seed: 1 });
  const move = game.legalMoves().find(({ type }) => type === 'lay');
  game.play(move);
  const { hands, stock } = new Imagination(ruleset, onTurn(game), randomAt(keyOf('guess'))).next().context;
  assert.deepEqual([stock.length, sorted(hands, stock).includes(move.tile)], [15, true]);
});
