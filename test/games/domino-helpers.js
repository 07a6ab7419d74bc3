import fc from 'fast-check';
import { VARIANTS } from '../../src/games/dominoes/variants.js';
import { createGame, dominoes } from '../../src/headless.js';

const tiles = (text) => text.split(' ').filter(Boolean);

/** `dealt({ variant: 'block' }, '6-6 4-2 | 6-2', '0-0')`: the hands, then the top of the stock. */
export function dealt(options, hands, stock = '', ruleset = dominoes) {
  return createGame(ruleset, options, {
    seed: 's',
    script: { deals: [{ hands: hands.split('|').map(tiles), stock: tiles(stock) }] },
  });
}

export const lay = (tile, end) => ({ type: 'play', tile, ...(end && { end }) });
export const call = (name) => ({ type: 'call', call: name });

const maybe = (...values) => fc.constantFrom(null, ...values);

/** Any options that go together. */
export const anyOptions = fc
  .record({
    variant: fc.constantFrom(...Object.keys(VARIANTS)),
    set: fc.constantFrom(6, 6, 9, 12, 15, 18),
    players: fc.integer({ min: 2, max: 10 }),
    teams: fc.boolean(),
    handSize: maybe(1, 3),
    drawing: maybe('one', 'at-will'),
    reserve: maybe(0, 5, 100),
    lead: maybe('any', 'winner', 'highest-double', 'lowest-double'),
    scoring: maybe('opponents', 'difference', 'all', 'with-stock'),
    target: maybe(8),
  })
  .map((options) => {
    const { reserve, handsEnd } = VARIANTS[options.variant];
    return {
      ...options,
      players: options.teams ? 4 : Math.min(options.players, { 6: 4, 9: 7 }[options.set] ?? 10),
      rounds: options.target ? null : 2,
      ...(reserve === undefined && { drawing: null, reserve: null }),
      ...(!handsEnd.scoring && { scoring: null }),
    };
  });
