import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { range, sum } from '../../src/engine/data.js';
import { restoreTournament } from '../../src/tournament.js';
import { runs } from '../matrix.js';
import { bySeed, canPair, cupOf, keyOfPair, playOut, reportAll, scorer } from './helpers.js';

const holds = (count, ...given) => fc.assert(fc.property(...given), { seed: 33, numRuns: runs(count) });
const between = (min, max) => fc.integer({ min, max });
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const pairsIn = ({ tables }) => tables.map(({ sides }) => keyOfPair(...sides.flat()));

function assertEvenByes(count, rounds) {
  const byes = range(count).map((entrant) => rounds.filter((round) => round.byes.includes(entrant)).length);
  assert.ok(Math.max(...byes) - Math.min(...byes) <= 1, `byes: ${byes}`);
}

test('Swiss: nobody meets twice while another pairing exists, and the bye goes to the lowest who has had none', () => {
  holds(400, between(2, 11), between(1, 12), fc.nat(), (count, rounds, seed) => {
    const [met, played] = [new Set(), []];
    const isNew = (a, b) => !met.has(keyOfPair(a, b));
    playOut(cupOf('swiss', count, { rounds, seed }), scorer(seed), (round, before) => {
      const order = before.map(({ entrant }) => entrant);
      const byesOf = (entrant) => played.filter(({ byes }) => byes.includes(entrant)).length;
      const due =
        count % 2 ? order.filter((each) => byesOf(each) === Math.min(...order.map(byesOf))) : [undefined];
      const possible = due.filter((bye) =>
        canPair(
          order.filter((each) => each !== bye),
          isNew,
        ),
      );
      if (possible.length) assert.ok(pairsIn(round).every((pair) => !met.has(pair)));
      if (possible.length && played.length) assert.equal(round.byes[0], possible.at(-1));
      for (const pair of pairsIn(round)) met.add(pair);
      played.push(round);
      assertEvenByes(count, played);
    });
    assert.equal(played.length, rounds);
  });
});

test('Swiss: like records meet, in a small field and a large one', () => {
  for (const count of [16, 128]) {
    const cup = cupOf('swiss', count);
    const rounds = playOut(cup, scorer(count), ({ tables }, before) => {
      const winsOf = ([entrant]) => before.find((row) => row.entrant === entrant).wins;
      for (const { sides } of tables) assert.equal(winsOf(sides[0]), winsOf(sides[1]));
    });
    assert.equal(new Set(rounds.flatMap(pairsIn)).size, (rounds.length * count) / 2);
    assert.equal(cup.standings().filter(({ losses }) => !losses).length, 1);
  }
});

test('round robin: everybody meets once, in as few rounds as can be', () => {
  for (const count of range(19, 2)) {
    const rounds = playOut(cupOf('round-robin', count));
    const pairs = rounds.flatMap(pairsIn);
    assert.deepEqual([pairs.length, new Set(pairs).size], Array(2).fill((count * (count - 1)) / 2));
    assert.equal(rounds.length, count - 1 + (count % 2));
    assertEvenByes(count, rounds);
  }
});

test('knockout: seeded in the order given, with byes to the top seeds', () => {
  for (const count of range(32, 2)) {
    const cup = cupOf('knockout', count);
    const rounds = playOut(cup, bySeed);
    const size = 2 ** Math.ceil(Math.log2(count));
    assert.deepEqual(sorted(rounds[0].byes), range(size - count));
    rounds.forEach(({ tables }, stage) => {
      for (const { sides } of tables) assert.equal(sum(sides.flat()), size / 2 ** stage - 1);
    });
    assert.deepEqual([rounds.flatMap(pairsIn).length, cup.standings()[0].entrant], [count - 1, 0]);
  }
});

test('rotating: no partners repeat while that can be avoided, and those left over sit out in turn', () => {
  holds(200, between(4, 13), fc.nat(), (count, seed) => {
    const [partnered, played] = [new Set(), []];
    playOut(cupOf('rotating', count, { rounds: count, seed }), scorer(seed), (round) => {
      const sides = round.tables.flatMap((table) => table.sides);
      const isNew = (a, b) => !partnered.has(keyOfPair(a, b));
      const mustBeNew =
        count % 4 < 2 ? played.length < count - 1 + (count % 2) : canPair(sides.flat(), isNew);
      if (mustBeNew) assert.ok(sides.every((side) => isNew(...side)));
      assert.equal(round.byes.length, count % 4);
      for (const side of sides) partnered.add(keyOfPair(...side));
      played.push(round);
      assertEvenByes(count, played);
    });
  });
});

test('rotating: of 24 people over 5 rounds, nobody faces another more than twice', () => {
  const faced = playOut(cupOf('rotating', 24, { rounds: 5 }))
    .flatMap(({ tables }) => tables)
    .flatMap(({ sides }) => sides[0].flatMap((a) => sides[1].map((b) => keyOfPair(a, b))));
  assert.ok(faced.every((pair) => faced.filter((each) => each === pair).length <= 2));
  assert.ok(new Set(faced).size >= 0.9 * faced.length);
});

test('groups: all play all in each, and the best go on to a knockout that keeps a group apart', () => {
  holds(100, between(2, 5), between(3, 5), fc.nat(), (groups, size, seed) => {
    const cup = cupOf('groups', groups * size, { groups, seed });
    const rounds = playOut(cup, scorer(seed));
    const saved = cup.save();
    const groupOf = (entrant) => saved.entrants[entrant].group;
    const start = saved.rounds.findIndex(({ bracket }) => bracket);
    const inGroups = rounds.slice(0, start).flatMap(({ tables }) => tables);
    assert.equal(inGroups.length, (groups * size * (size - 1)) / 2);
    assert.ok(inGroups.every(({ sides }) => groupOf(sides[0][0]) === groupOf(sides[1][0])));
    const best = range(groups).flatMap((group) =>
      cup
        .standings(group)
        .slice(0, 2)
        .map(({ entrant }) => entrant),
    );
    const { tables, byes } = rounds[start];
    assert.deepEqual(sorted([...tables.flatMap(({ sides }) => sides.flat()), ...byes]), sorted(best));
    assert.ok(tables.every(({ sides }) => groupOf(sides[0][0]) !== groupOf(sides[1][0])));
    const { sides, scores } = cup.round().tables[0];
    const finalists = scores[0] > scores[1] ? sides.flat() : sides.flat().reverse();
    assert.deepEqual(
      cup
        .standings()
        .slice(0, 2)
        .map(({ entrant }) => entrant),
      finalists,
    );
  });
});

test('heats: tables of four to eight, as even as can be', () => {
  for (const count of range(40, 4)) {
    for (const { tables, byes } of playOut(cupOf('heats', count, { tableSize: 8 }))) {
      const sizes = tables.map(({ sides }) => sides.length);
      assert.ok(
        Math.min(...sizes) >= Math.max(4, Math.max(...sizes) - 1) && Math.max(...sizes) <= 8,
        `${sizes}`,
      );
      assert.deepEqual([sum(sizes), byes], [count, []]);
    }
  }
});

test('whoever comes, leaves or swaps, each who is in has one place a round, and the evening ends', () => {
  const format = fc.constantFrom('swiss', 'round-robin', 'rotating', 'groups', 'heats', 'knockout');
  const mishap = fc.tuple(fc.constantFrom('add', 'withdraw', 'swap', 'correct', 'none'), fc.nat(), fc.nat());
  holds(
    500,
    format,
    between(4, 14),
    fc.array(mishap, { maxLength: 6 }),
    fc.nat(),
    (kind, count, mishaps, seed) => {
      let cup = cupOf(kind, count, { seed, rounds: 6 });
      const score = scorer(seed);
      for (let round; (round = cup.nextRound()); cup = restoreTournament(cup.save())) {
        const { entrants, rounds } = cup.save();
        const active = range(entrants.length).filter((entrant) => !entrants[entrant].isOut);
        const placed = sorted([...round.byes, ...round.tables.flatMap(({ sides }) => sides.flat())]);
        assert.deepEqual(
          placed,
          rounds.at(-1).bracket ? active.filter((each) => placed.includes(each)) : active,
        );
        assert.ok(round.round < 40);
        const [what, a, b] = mishaps[round.round - 1] ?? [];
        try {
          if (what === 'add') cup.add(`Late ${round.round}`);
          if (what === 'withdraw') cup.withdraw(a % entrants.length);
          if (what === 'swap') cup.swap(a % entrants.length, b % entrants.length);
          if (what === 'correct') cup.report(1, 1, score(cup.round(1).tables[0].sides));
        } catch (error) {
          assert.match(error.code, /too-late|other-group|played/);
        }
        reportAll(cup, cup.round(), score);
      }
      const { entrants, rounds } = cup.save();
      if (kind !== 'heats') assert.equal(sum(cup.standings().map(({ margin }) => margin)), 0);
      if (kind !== 'round-robin') return;
      const met = new Set(rounds.flatMap(pairsIn));
      const active = range(entrants.length).filter((entrant) => !entrants[entrant].isOut);
      assert.ok(active.every((a) => active.every((b) => a === b || met.has(keyOfPair(a, b)))));
    },
  );
});
