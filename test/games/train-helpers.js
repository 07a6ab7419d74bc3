import assert from 'node:assert/strict';
import fc from 'fast-check';
import { range, sum } from '../../src/engine/data.js';
import { pipsOf, restOfSet, setSize } from '../../src/kit/tiles/tiles.js';
import { chickenFoot, createGame, mexicanTrain } from '../../src/headless.js';
import { allViews, playAll } from './helpers.js';

export const secrets = (game) => game.actor.getSnapshot().context;

export const lay = (tile, end) => ({ type: 'play', tile, ...(end !== undefined && { end }) });

/** A game on double-six whose first deal is given: `'6-1 1-2 | 6-5'`, and the top of the stock. */
export function dealt(ruleset, options, hands, stock = '') {
  const tiles = (text) => text.match(/\S+/g) ?? [];
  const deal = { hands: hands.split('|').map(tiles), stock: tiles(stock) };
  return createGame(
    ruleset,
    { set: 6, players: deal.hands.length, ...options },
    { seed: 1, script: { deals: [deal] } },
  );
}

/** As `dealt`, with every other tile in the last hand, so that the stock is empty. */
export function dealtOut(ruleset, options, hands) {
  const rest = restOfSet(6, [...hands.match(/\d-\d/g), '6-6']);
  return dealt(ruleset, options, `${hands} ${rest.join(' ')}`);
}

/** Plays moves written as `'6-1@0 draw pass 6-5'`. */
export function played(game, moves) {
  return playAll(game, ...moves.split(' ').map((word) => (/\d/.test(word) ? lay(...word.split('@')) : word)));
}

export const offered = (game) =>
  game
    .legalMoves()
    .map(({ type, tile, end }) => (tile ? `${tile}@${end}` : type))
    .join(' ');

/** `dealt` is how much of the set is in hands at first: small deals leave long stocks, and full ones none. */
function optionsWith(own) {
  return fc
    .record({
      set: fc.constantFrom(6, 6, 6, 9, 9, 12, 15, 18),
      players: fc.integer({ min: 2, max: 10 }),
      dealt: fc.constantFrom(0.1, 0.4, 0.7, 1, 1),
      doubleBlank: fc.constantFrom(0, 50),
      ...own,
    })
    .map(({ dealt: share, ...options }) => ({
      ...options,
      handSize: Math.max(1, Math.floor((share * (setSize(options.set) - 1)) / options.players)),
      rounds: options.set === 6 ? 7 : options.set === 9 ? 2 : 1,
    }));
}

export const ANY_OPTIONS = new Map([
  [mexicanTrain, optionsWith({ opening: fc.constantFrom('single', 'chain') })],
  [chickenFoot, optionsWith({ toes: fc.constantFrom(4, 6) })],
]);

/** Every tile is in one place, no view names one that its seat cannot know, and a round costs what was left. */
export function keepsItsTiles(game) {
  const { hands, stock, history, options, round, ending } = secrets(game);
  const engine = options.set + 1 - round;
  const onTable = [`${engine}-${engine}`, ...history.flatMap(({ move }) => move.tile ?? [])];
  assert.deepEqual([...onTable, ...stock, ...hands.flat()].sort(), restOfSet(options.set, []).sort());
  for (const view of allViews(game)) {
    const known = new Set([...onTable, ...(ending ? hands.flat() : (hands[view.seat] ?? []))]);
    for (const tile of JSON.stringify(view).match(/\d+-\d+/g) ?? [])
      assert.ok(known.has(tile), `${tile} shows`);
  }
  if (!ending) return assert.ok(game.legalMoves().length > 0);
  const cost = (tile) => (tile === '0-0' ? options.doubleBlank : pipsOf(tile));
  assert.deepEqual(
    game.view().roundScores.at(-1),
    range(options.players).map((seat) => sum(hands[seat].map(cost))),
  );
}
