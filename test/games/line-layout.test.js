import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/engine/data.js';
import { keyOf, pick, randomAt, shuffled } from '../../src/engine/random.js';
import { boundsOf, edgeFor, layOut } from '../../src/elements/domino-table/line/layout.js';
import { ENDS, noOpenEnds, openNumbers, withTile } from '../../src/games/dominoes/line.js';
import { bears, isDouble, wholeSet } from '../../src/games/tiles/tiles.js';
import { runs } from '../matrix.js';

/** A line that goes on until nothing fits: longer than any real hand. Doubles may be held back, and one end favoured. */
function anyLine(set, spins, random) {
  const rest = shuffled(wholeSet(set), random);
  const firstDouble = random.below(2) ? 0 : random.below(Math.min(60, rest.length / 2) | 0);
  const favourite = random.below(6);
  const line = [];
  for (let openEnds = noOpenEnds(); ;) {
    const plays = (openEnds.laid ? openNumbers(openEnds) : [undefined]).flatMap((number, end) => {
      const fitting = rest.filter(
        (tile) => (!openEnds.laid || bears(tile, number)) && (line.length >= firstDouble || !isDouble(tile)),
      );
      const tile = (random.below(2) && fitting.find(isDouble)) || fitting[0];
      return tile ? [{ tile, end: openEnds.laid ? ENDS[end] : undefined }] : [];
    });
    if (!plays.length) return line;
    const play = (random.below(4) && plays.find(({ end }) => end === ENDS[favourite])) || pick(plays, random);
    rest.splice(rest.indexOf(play.tile), 1);
    line.push(play);
    openEnds = withTile(openEnds, play, spins);
  }
}

const overlap = (a, b) => [
  Math.min(a.right, b.right) - Math.max(a.left, b.left),
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
];
const collide = (a, b) => overlap(a, b).every((length) => length > 1e-9);
const shareAnEdge = (a, b) => overlap(a, b).toSorted().join() === '0,1';

/** The square of the half that bears `pips`; for a double, the whole tile. */
function halfOf(placed, pips) {
  const box = boundsOf(placed);
  if (isDouble(placed.tile)) return box;
  const first = placed.halves[0] === pips;
  return {
    ...box,
    ...(placed.upright ? { [first ? 'bottom' : 'top']: placed.y } : { [first ? 'right' : 'left']: placed.x }),
  };
}

function checkJoints(line, tiles, spins) {
  const last = { left: tiles[0], right: tiles[0] };
  const spinner = tiles.find(({ tile }) => isDouble(tile));
  let openEnds = withTile(noOpenEnds(), line[0], spins);
  line.slice(1).forEach((laid, index) => {
    const [placed, before] = [tiles[index + 1], last[laid.end] ?? spinner];
    const pips = openEnds.pips[ENDS.indexOf(laid.end)];
    assert.ok(placed.halves.includes(pips) && before.halves.includes(pips));
    assert.ok(
      shareAnEdge(halfOf(placed, pips), halfOf(before, pips)),
      `${laid.tile} must touch ${before.tile} with its ${pips}`,
    );
    if (isDouble(laid.tile)) assert.notEqual(placed.upright, before.upright, 'a double lies across');
    last[laid.end] = placed;
    openEnds = withTile(openEnds, laid, spins);
  });
}

for (const [set, hands] of [
  [6, 3000],
  [9, 1000],
  [12, 400],
  [15, 150],
  [18, 100],
]) {
  test(`on double-${set}, halves touch and match, nothing overlaps, and no tile moves`, () => {
    for (const hand of range(runs(hands))) {
      const spins = hand % 2 === 1;
      const edge = edgeFor(set, [1.1, 1.8, 2.5][hand % 3]);
      const line = anyLine(set, spins, randomAt(keyOf('layout'), set, hand));
      const { tiles } = layOut(line, spins, edge);
      const boxes = tiles.map(boundsOf);
      checkJoints(line, tiles, spins);
      assert.ok(
        boxes.every((box, index) => !boxes.slice(0, index).some((other) => collide(box, other))),
        `hand ${hand}: tiles overlap`,
      );
      if (!spins)
        assert.ok(
          boxes.every(({ left, right }) => left >= -edge - 0.5 && right <= edge + 0.5),
          'the line turns before the edge',
        );
      for (const count of range(line.length, 1)) {
        const earlier = layOut(line.slice(0, count), spins, edge);
        assert.ok(
          earlier.tiles.every(
            ({ x, y, upright }, index) =>
              x === tiles[index].x && y === tiles[index].y && upright === tiles[index].upright,
          ),
        );
        const markers = earlier.markers.map(boundsOf);
        assert.ok(
          markers.every(
            (marker, index) =>
              ![...boxes.slice(0, count), ...markers.slice(0, index)].some((other) => collide(marker, other)),
          ),
          `hand ${hand}: a marker is covered`,
        );
      }
    }
  });
}

test('the first tile lies with its high half to the left, and a spinner has four arms', () => {
  assert.deepEqual(layOut([{ tile: '6-4' }], false, 7).tiles, [
    { x: 0, y: 0, tile: '6-4', upright: false, halves: [6, 4] },
  ]);
  const { markers } = layOut(
    [{ tile: '5-5' }, { tile: '5-1', end: 'left' }, { tile: '5-2', end: 'right' }],
    true,
    7,
  );
  assert.deepEqual(
    markers.map(({ end, pips, x, y }) => [end, pips, Math.sign(x), Math.sign(y)]),
    [
      ['left', 1, -1, 0],
      ['right', 2, 1, 0],
      ['up', 5, 0, -1],
      ['down', 5, 0, 1],
    ],
  );
});
