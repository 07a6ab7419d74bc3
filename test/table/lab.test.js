import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toCsv } from '../../src/features/lab/testing/download.js';
import { linkTo, variantIn } from '../../src/features/lab/variants/link.js';
import { binsFor, shareIn } from '../../src/features/lab/testing/histogram.js';
import { runTest } from '../../src/features/lab/testing/run-test.js';
import { favouredSide } from '../../src/features/lab/testing/favoured-side.js';
import {
  compare,
  edit,
  newWorkspace,
  keepOnlyEdited,
  switchGame,
} from '../../src/features/lab/variants/workspace.js';
import { filled } from '../../src/engine/data.js';
import { keyOf, randomAt } from '../../src/engine/random.js';
import { createGame, dominoes, shutTheBox } from '../../src/headless.js';

const findingsOf = (ruleset, given, games) =>
  runTest(
    { ruleset, options: createGame(ruleset, given).save().options },
    { games, level: 'medium', seed: 'lab' },
    () => {},
  );

test('a fair game is called unfair less than one time in twenty, for any number of seats', () => {
  const random = randomAt(keyOf('fair'), 0);
  for (const sides of [2, 3, 4, 6, 10]) {
    for (const games of [100, 500]) {
      let alarms = 0;
      for (let run = 0; run < 2000; run++) {
        const wins = filled(sides, 0);
        for (let game = 0; game < games; game++) wins[random.below(sides)]++;
        if (favouredSide(wins) !== undefined) alarms++;
      }
      assert.ok(alarms / 2000 < 0.035, `${alarms} of 2000 with ${sides} sides`);
    }
  }
});

test('a side is named just where the binomial tail says so', () => {
  // With two sides the tail must be under 1/80: it is 0.0105 for 62 of 100, and 0.0176 for 61.
  assert.deepEqual([[39, 61], [38, 62], [5200, 4800], [5050, 4950], [0, 0], [100]].map(favouredSide), [
    undefined,
    1,
    0,
    undefined,
    undefined,
    undefined,
  ]);
});

test('partners have their edge together', async () => {
  // With one tile each, whoever leads goes out.
  const { favoured } = await findingsOf(
    dominoes,
    { teams: true, variant: 'block', handSize: 1, rounds: 1 },
    40,
  );
  assert.deepEqual(favoured, [0, 2]);
});

test('scores of figures in a row are spread over a chart, and the CSV keeps text as text', async () => {
  const found = await findingsOf(shutTheBox, { scoring: 'digits', players: 2 }, 100);
  const shares = binsFor(found.scores).map((bin) => shareIn(found.scores, bin));
  assert.ok(Math.max(...shares) < 0.3);
  assert.equal(Math.round(1000 * shares.reduce((a, b) => a + b)), 1000);

  assert.equal(
    binsFor(
      [
        [0, 1],
        [15, 1],
      ],
      [found.scores],
    ).length,
    16,
    'small scores beside them keep a chart of their own',
  );

  const lines = toCsv([{ title: '=1+1', rules: 'Würfel; "3", 4', html: '<a>' }], [found]).split('\r\n');
  assert.equal(lines[0], '\ufeffvariant,html,measure,seat,moves or score,value,95% low,95% high');
  assert.equal(
    lines[2],
    `"'=1+1 (Würfel; ""3"", 4)",<a>,win rate,1,,${[found.winRate[0], ...found.winInterval[0]]}`,
  );
});

const PAGE = 'https://club.example/lab?p=4';
const ATTRIBUTES = [
  ['heading', 'Würfel & 100%?'],
  ['target', '250'],
  ['hints', ''],
];
const isOurs = ({ tag, name, rules, displayOptions }) =>
  assert.deepEqual(
    [tag, name, rules, displayOptions],
    ['domino-table', 'Würfel & 100%?', { target: 250 }, { hints: true }],
  );

test('a link keeps the page’s route, drops trackers and the link before it, and opens whatever is added', () => {
  for (const [route, start] of [
    ['', '#'],
    ['#/lab', '#/lab?'],
    ['#!/lab?a=1', '#!/lab?a=1&'],
  ]) {
    const link = linkTo(`${PAGE}&utm_source=mail${route}`, 'domino-table', ATTRIBUTES);
    assert.ok(link.startsWith(`${PAGE}${start}pipworks-lab=`), link);
    assert.equal(linkTo(linkTo(link, 'shut-the-box', []), 'domino-table', ATTRIBUTES), link);
    for (const added of ['', '?utm_source=x', '&fbclid=x', '&amp;other=1', ').'])
      isOurs(variantIn(link + added));
  }
  assert.equal(variantIn(`${PAGE}#/lab`), undefined);
});

test('a link is refused wherever it is cut', () => {
  const link = linkTo(PAGE, 'domino-table', ATTRIBUTES);
  for (let end = `${PAGE}#pipworks-l`.length; end < link.length; end++)
    assert.throws(() => variantIn(link.slice(0, end)), /cut short/, link.slice(0, end));
});

test('a link that is spelled out, as 9b379a4 wrote it, opens, and a bad rule in it is named', () => {
  const link = `${PAGE}#pipworks-lab=domino-table&${new URLSearchParams(ATTRIBUTES)}`;
  for (const added of ['', '?utm_source=x', '&fbclid=x']) isOurs(variantIn(link + added));
  assert.equal(linkTo(link, 'shut-the-box', []), linkTo(PAGE, 'shut-the-box', []));
  assert.throws(() => variantIn(`${link}&variant=blok`), /variant="blok"/);
});

test('each of two forms has its own rules back from another game, also once it is the only one', () => {
  const withDice = (workspace, dice) => edit(workspace, { rules: { dice } });
  const pair = withDice(compare(withDice(newWorkspace('dice-cards-game'), 4)), 5);
  const away = switchGame({ ...switchGame(pair, 'shut-the-box'), editing: 0 }, 'shut-the-box');
  const diceOf = (workspace) =>
    switchGame(workspace, 'dice-cards-game').variants[workspace.editing].rules.dice;
  const second = { ...away, editing: 1 };
  assert.deepEqual([away, second, keepOnlyEdited(second)].map(diceOf), [4, 5, 5]);
  assert.deepEqual(
    keepOnlyEdited(second).aside.map(({ variant }) => variant.rules.dice),
    [4, 5],
  );
});
