import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { withEngine, withPlay } from '../../src/games/chicken-foot/table/layout.js';
import { linkUp } from '../../src/games/mexican-train/table/line-up.js';
import { foldOf, planTracks, ROOM } from '../../src/games/mexican-train/table/tracks.js';
import { setSize } from '../../src/kit/tiles/tiles.js';
import { chickenFoot, createGame } from '../../src/headless.js';
import { check, playRandomly } from './helpers.js';

/** Worked out here apart from the layout's own geometry. */
function cornersOf({ x, y, angle, isAcross }) {
  const [along, across] = isAcross ? [0.5, 1] : [1, 0.5];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ].map(([a, b]) => [x + a * along * cos - b * across * sin, y + a * along * sin + b * across * cos]);
}

/** How far the other tile stays beyond the edge that it is furthest beyond: negative if they overlap. */
function clearance(one, other) {
  const beyond = (corners, points) =>
    corners.map(([x, y], index) => {
      const [nextX, nextY] = corners[(index + 1) % 4];
      const side = ([px, py]) =>
        ((px - x) * (nextY - y) - (py - y) * (nextX - x)) / Math.hypot(nextX - x, nextY - y);
      const inwards = Math.sign(side(corners[(index + 2) % 4]));
      return Math.min(...points.map((point) => -inwards * side(point)));
    });
  const [a, b] = [cornersOf(one), cornersOf(other)];
  return Math.max(...beyond(a, b), ...beyond(b, a));
}

test('the measure of clearance knows tiles that touch, cross and lie apart', () => {
  const tile = (x, y, angle = 0) => ({ x, y, angle, isAcross: false });
  assert.deepEqual(
    [tile(2, 0), tile(0, 0, Math.PI / 2), tile(0, 3)].map(
      (other) => Math.round(10 * clearance(tile(0, 0), other)) + 0,
    ),
    [0, -15, 20],
  );
});

test('in Chicken Foot no tile overlaps another, none ever moves, and each meets its end, up to double-eighteen', (t) => {
  const tables = fc.record({
    set: fc.constantFrom(6, 9, 12, 15, 18, 18),
    toes: fc.constantFrom(4, 6),
    players: fc.constantFrom(2, 5, 9),
    stretch: fc.constantFrom(1, 2.5),
  });
  const counts = { tiles: 0, threads: 0, most: 0 };
  check(100, tables, fc.nat(), ({ stretch, ...options }, seed) => {
    const handSize = Math.floor((setSize(options.set) - 1) / options.players);
    const game = createGame(chickenFoot, { ...options, handSize, rounds: 1 }, { seed });
    let layout = withEngine(`${options.set}-${options.set}`, options.toes, stretch);
    playRandomly(game, seed, () => {
      const move = game.history().at(-1);
      if (move?.type !== 'play') return;
      const before = layout;
      layout = withPlay(before, move);
      const laid = layout.tiles.at(-1);
      assert.deepEqual(layout.tiles.slice(0, -1), before.tiles);
      for (const other of before.tiles)
        assert.ok(clearance(laid, other) > -1e-9, `${laid.tile} on ${other.tile}`);
      const { last, pips } = before.tips.get(move.end);
      assert.ok(laid.thread || clearance(laid, last) < 0.12, `${laid.tile} is off ${last.tile}`);
      assert.equal(laid.halves[0], pips);
      assert.deepEqual(
        [...layout.tips].map(([end, tip]) => `${end} ${tip.pips} ${tip.starts.length}`).sort(),
        game
          .view()
          .arms.map(({ end, pips: open, toes }) => `${end} ${open} ${toes || 1}`)
          .sort(),
      );
    });
    counts.tiles += layout.tiles.length;
    counts.threads += layout.tiles.filter(({ thread }) => thread).length;
    counts.most = Math.max(counts.most, layout.tiles.length);
  });
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.most > 150 && counts.threads / counts.tiles < 0.03, JSON.stringify(counts));
});

test('every train has a row of its own within the field, with room for its last tile and the next', () => {
  const sizes = fc.record({
    width: fc.integer({ min: 280, max: 1400 }),
    height: fc.integer({ min: 120, max: 1000 }),
  });
  check(
    1000,
    fc.integer({ min: 3, max: 11 }),
    sizes,
    fc.boolean(),
    fc.nat(60),
    (count, field, isLarge, tiles) => {
      const { tracks, unit, label, length, height } = planTracks(count, field, field, 14, isLarge);
      tracks.forEach(({ x, y, way }, index) => {
        const end = x + way * (ROOM.owner + length + ROOM.next) * unit;
        assert.ok(
          end > -0.5 && end < field.width + 0.5 && y - unit / 2 - label > -0.5 && y + unit / 2 < height + 0.5,
        );
        for (const other of tracks.slice(0, index))
          assert.ok(other.way !== way || Math.abs(other.y - y) >= unit + label);
      });
      const { folded } = foldOf(tiles, length);
      assert.ok(
        2 * (tiles - folded) + (folded ? ROOM.fold : 0) <= length + 0.02 && (!tiles || folded < tiles),
      );
    },
  );
});

test('tiles of a plan are turned to meet, and a break is marked once', () => {
  const lying = (tiles) =>
    linkUp(tiles.split(' '), 6).map(({ halves, isBroken }) => `${isBroken ? '!' : ''}${halves.join('')}`);
  assert.deepEqual(lying('6-1 2-1 2-2 5-2'), ['61', '12', '22', '25']);
  assert.deepEqual(lying('6-1 4-3 4-0 5-0'), ['61', '!34', '40', '05']);
});
