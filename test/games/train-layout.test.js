import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { withEngine, withPlay } from '../../src/games/chicken-foot/table/layout.js';
import { legibilityAt } from '../../src/games/chicken-foot/table/legibility.js';
import { linkUp } from '../../src/games/mexican-train/table/line-up.js';
import { fitRows, planTwoRows } from '../../src/games/mexican-train/table/rows-plan.js';
import { foldOf, planTracks, ROOM } from '../../src/games/mexican-train/table/tracks.js';
import { unitToFit } from '../../src/kit/table/tiles/cloth/bounds.js';
import { Camera } from '../../src/kit/table/tiles/cloth/camera.js';
import { planTrainSeats } from '../../src/kit/table/trains/seating.js';
import { setSize } from '../../src/kit/tiles/tiles.js';
import { chickenFoot, createGame } from '../../src/headless.js';
import { planTable } from '../../src/table/layout/plan.js';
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

const anyTable = fc.record({
  width: fc.integer({ min: 280, max: 2000 }),
  height: fc.integer({ min: 300, max: 1400 }),
  seats: fc.integer({ min: 2, max: 10 }),
  hasFaces: fc.boolean(),
});
const anyHand = fc.record({ tiles: fc.integer({ min: 1, max: 40 }), usual: fc.integer({ min: 3, max: 25 }) });

function planTrainTable({ hasFaces = true, seats = 4, ...size }, rack, isLarge = false) {
  return planTable({
    ...size,
    seats,
    rack,
    isLarge,
    totals: seats === 2 ? 2 : 1,
    hasFigures: hasFaces && !isLarge,
    needsCloth: true,
    planSeats: planTrainSeats,
  });
}

/** Pixels for half a tile, on the trains and in the hand. */
function sizesInMexicanTrain(table, hand, isLarge) {
  const { field, usualField, em, rack, places } = planTrainTable(
    table,
    { ...hand, planRows: planTwoRows },
    isLarge,
  );
  return [planTracks(places.length + 2, field, usualField, em, isLarge).unit, rack.tile];
}

function sizeOfFeet({ field, em }, { right, bottom }, isLarge) {
  const bounds = { left: 0, top: 0, right, bottom };
  const legibility = legibilityAt(unitToFit(bounds, field), em, isLarge);
  return new Camera().frame({ bounds, latest: { x: 0, y: 0 } }, field, legibility).unit;
}

test('“Larger pieces” shrinks nothing in Mexican Train, at any size and with any number of seats', () => {
  check(3000, anyTable, anyHand, (table, hand) => {
    const [usual, large] = [false, true].map((isLarge) => sizesInMexicanTrain(table, hand, isLarge));
    assert.ok(large[0] >= usual[0] && large[1] >= usual[1], `${usual} became ${large}`);
  });
});

test('“Larger pieces” makes the trains a seventh larger or more on common screens', () => {
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [740, 360],
    [820, 1180],
    [1100, 680],
    [1180, 820],
  ]) {
    const [[usual], [large]] = [false, true].map((isLarge) =>
      sizesInMexicanTrain({ width, height }, { tiles: 15, usual: 15 }, isLarge),
    );
    assert.ok(large >= (usual * 8) / 7, `${usual} became ${large} at ${width}×${height}`);
  }
});

test('“Larger pieces” shrinks no tile on a given cloth in Chicken Foot, however far they have spread', () => {
  const spread = fc.record({
    right: fc.integer({ min: 6, max: 50 }),
    bottom: fc.integer({ min: 6, max: 50 }),
  });
  check(3000, anyTable, anyHand, spread, (table, hand, bounds) => {
    const plan = planTrainTable(table, { ...hand, grows: true });
    const [usual, large] = [false, true].map((isLarge) => sizeOfFeet(plan, bounds, isLarge));
    assert.ok(large >= usual, `${usual} became ${large}`);
  });
});

test('Chicken Foot’s first tiles are 40 px or more on a phone', () => {
  const plan = planTrainTable({ width: 360, height: 640 }, { tiles: 7, usual: 9, grows: true });
  assert.ok(sizeOfFeet(plan, { right: 6.1, bottom: 5.1 }, false) >= 40);
});

test('Mexican Train’s rack, its buttons and the field stay as they are, whatever the hand comes to', () => {
  check(1000, anyTable, anyHand, (table, { tiles, usual }) => {
    const [dealt, later] = [usual, tiles].map((count) => {
      const { field, strip, rack } = planTrainTable(table, { tiles: count, usual, planRows: planTwoRows });
      return [field, strip, rack.y];
    });
    assert.deepEqual(later, dealt);
  });
});

test('a deal of 15 fills a rack that holds every plan of it, and no tap changes the tiles’ size while sorting', () => {
  for (const [width, height, rackHeight, tile] of [
    [320, 568, 152, 27],
    [360, 640, 169, 31],
    [740, 360, 90, 25],
    [820, 1180, 160, 51],
    [1100, 680, 148, 48],
  ]) {
    const { rack, em } = planTrainTable({ width, height }, { tiles: 15, usual: 15, planRows: planTwoRows });
    assert.deepEqual([rack.height, rack.tile], [rackHeight, tile]);
    const fits = Array.from({ length: 16 }, (_, planned) =>
      fitRows({ ...rack, em }, 15, planned, { isSorting: true }),
    );
    for (const fit of fits) assert.deepEqual(fit, { tile: fits[0].tile, scrolls: false, margin: 0 });
  }
});

test('tiles of a plan are turned to meet, and a break is marked once', () => {
  const lying = (tiles) =>
    linkUp(tiles.split(' '), 6).map(({ halves, isBroken }) => `${isBroken ? '!' : ''}${halves.join('')}`);
  assert.deepEqual(lying('6-1 2-1 2-2 5-2'), ['61', '12', '22', '25']);
  assert.deepEqual(lying('6-1 4-3 4-0 5-0'), ['61', '!34', '40', '05']);
});
