import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import { runTest } from '../../src/features/lab/testing/run-test.js';
import { analyse, chooseMove, createGame, restoreGame, simulate } from '../../src/headless.js';
import { Host } from '../../src/host/host.js';
import { onTurn, playAll } from '../games/helpers.js';
import { local, NORMAL, TestClock, viewerOf } from '../host/helpers.js';
import { HIGH_TILE, load, PIG } from './games.js';

const XSTATE = [
  '{ assign, setup }',
  '{ assign, enqueueActions, fromCallback, raise, sendTo, setup, spawnChild }',
];
const NO_TABLE = [/defineTable\(\{[^]*/, ''];
const pigWith = async (...changes) => (await load(PIG, XSTATE, NO_TABLE, ...changes)).pig;

/** The trial plays to the usual target, and so never meets what happens only with this one. */
const RARE = { target: 77 };
const IS_RARE = '({ context }) => context.options.target === 77';
const onRoll = (arrow) => [
  "roll: { target: 'rolled', actions: 'roll' }",
  `roll: [${arrow}, $&]`.replace('$&', "{ target: 'rolled', actions: 'roll' }"),
];
const rarely = (actions) => onRoll(`{ guard: ${IS_RARE}, target: 'rolled', actions: ['roll', ${actions}] }`);
const always = (actions) => onRoll(`{ target: 'rolled', actions: ['roll', ${actions}] }`);
const state = (text) => ['    passing: {', `${text}, passing: {`];
const part = (text) => ["id: 'pig',", `id: 'pig', ${text},`];
const medium = (text) => [
  '  medium: ({ pot, scores, seat, options }) => ({',
  `medium: ({ pot, scores, seat, options }) => options.target === 77 ? ${text} : ({`,
];
const THROW = "(() => { throw new Error('Oops'); })()";

const LOOPS = {
  always: "loop: { always: 'pool' }, pool: { always: 'loop' }",
  raise: "loop: { entry: raise({ type: 'again' }), on: { again: { actions: raise({ type: 'again' }) } } }",
};

/** A view of a choice between rolling and holding. */
const choiceIn = (ruleset, options) => ({
  ...onTurn(createGame(ruleset, options)),
  pot: 5,
  legalMoves: [{ type: 'roll' }, { type: 'hold' }],
});

function hostOf(ruleset, players, options = RARE) {
  const table = {
    clock: new TestClock(),
    faults: [],
    game: createGame(ruleset, { ...options, players }, { seed: 'c' }),
  };
  table.host = new Host(ruleset, {
    clock: table.clock,
    onEvent: ({ version }) => (table.version = version),
    onSolverFailure: () => assert.fail('nothing failed to load'),
    onFault: (...fault) => table.faults.push(fault),
  });
  table.host.start(table.game, false);
  table.host.handle({ type: 'pace', pace: NORMAL });
  return table;
}

for (const [name, states] of Object.entries(LOOPS)) {
  const message = /The chart of "pig" had not come to rest after 2000 steps/;

  test(`a loop of ${name} is refused at definition`, async () => {
    const refusal = { code: 'bad-definition', part: 'machine', message };
    await assert.rejects(pigWith(state(states), onRoll("{ target: 'loop' }")), refusal);
    await assert.rejects(pigWith(state(states), ["initial: 'rolling'", "initial: 'loop'"]), refusal);
  });

  test(`a loop of ${name} that the trial cannot reach is an error wherever it is met`, async () => {
    const pig = await pigWith(state(states), onRoll(`{ guard: ${IS_RARE}, target: 'loop' }`));
    const game = createGame(pig, RARE);
    assert.throws(() => game.play({ type: 'roll' }), { code: 'bad-definition', message });
    assert.deepEqual([game.history(), game.view().phase], [[], 'rolling']);
    await assert.rejects(simulate(pig, RARE), { code: 'bad-definition', message });
    await assert.rejects(analyse(pig, onTurn(game)), { code: 'bad-bot', message });
    const plan = { games: 1, level: 'easy', seed: 's' };
    await assert.rejects(
      runTest({ ruleset: pig, options: game.view().options }, plan, () => {}),
      { message },
    );

    const start = ["initial: 'rolling'", "initial: 'start'"];
    const early = await pigWith(
      state(`${states}, start: { always: [{ guard: ${IS_RARE}, target: 'loop' }, 'rolling'] }`),
      start,
    );
    assert.throws(() => createGame(early, RARE), { code: 'bad-definition', message });
  });
}

test('a chart may set a limit of its own on the steps of a move', async () => {
  const counting = state(
    "count: { always: [{ guard: ({ context }) => context.n < 2500, actions: assign({ n: ({ context }) => context.n + 1 }) }, 'rolling'] }",
  );
  const changes = [
    counting,
    ["initial: 'rolling'", "initial: 'count'"],
    ['die: 6,', 'die: 6, n: 0,'],
    part('solver: async () => ({})'),
  ];
  await assert.rejects(pigWith(...changes), /after 2000 steps/);
  await pigWith(...changes, ["initial: 'count'", "options: { maxIterations: 3000 }, initial: 'count'"]);
});

const HOLD = "{ type: 'hold' }";

test('what would change the state after its move is refused at definition, even where no trial goes', async () => {
  for (const [changes, message] of [
    [[rarely(`raise(${HOLD}, { delay: 10 })`)], /has a delayed "raise" in "rolling"/],
    [
      [rarely("'later'"), ['  actions: {', `actions: { later: raise(${HOLD}, { delay: () => 0 }),`]],
      /delayed "raise"/,
    ],
    [[state(`idle: { exit: raise(${HOLD}, { delay: 0 }) }`)], /has a delayed "raise" in "idle"/],
    [[rarely(`sendTo(({ self }) => self, ${HOLD}, { delay: 10 })`)], /has "sendTo"/],
    [[rarely('spawnChild(fromCallback(() => {}))')], /has "spawnChild"/],
    [[state('idle: { invoke: { src: fromCallback(() => {}) } }')], /"after" or "invoke" in "idle"/],
  ])
    await assert.rejects(pigWith(...changes), { code: 'bad-definition', part: 'machine', message });
});

test('so is what shows only as it runs; where the trial misses that, the move is an error', async () => {
  for (const [action, message] of [
    [`enqueueActions(({ enqueue }) => enqueue.raise(${HOLD}, { delay: 10 }))`, /runs a delayed "raise"/],
    [`enqueueActions(({ enqueue, self }) => enqueue.sendTo(self, ${HOLD}, { delay: 10 }))`, /runs "sendTo"/],
    ['enqueueActions(({ enqueue }) => enqueue.spawnChild(fromCallback(() => {})))', /runs "spawnChild"/],
    ['assign(({ spawn }) => (spawn(fromCallback(() => {})), {}))', /spawns an actor/],
    ["({ self }) => self.send({ type: 'roll' })", /calls "self.send"/],
  ]) {
    await assert.rejects(pigWith(always(action)), { code: 'bad-definition', part: 'machine', message });
    const game = createGame(await pigWith(rarely(action)), RARE);
    assert.throws(() => game.play({ type: 'roll' }), { code: 'bad-definition', message });
    assert.deepEqual(game.history(), []);
  }
});

test('an event raised at once is part of its move, and one sent from a timer changes nothing', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const pig = await pigWith(
    rarely(`raise({ type: 'nothing' }), ({ self }) => queueMicrotask(() => self.send(${HOLD}))`),
  );
  const game = playAll(createGame(pig, RARE, { seed: 'c' }), 'roll');
  await nextTask();
  assert.match(logged.mock.calls[0].arguments[0], /calls "self.send"/);
  playAll(game, 'roll');
  assert.deepEqual(game.view(), restoreGame(pig, game.save()).view());
  await nextTask();
});

const BAD_BOTS = [
  [THROW, /The medium bot of "pig" threw an error: Oops/],
  [
    "{ type: 'fly' }",
    /The medium bot of "pig" must return one of view.legalMoves, and returned {"type":"fly"}/,
  ],
  ['new Promise(() => {})', /The medium bot of "pig" .* returned a promise/],
];

test('a bot that throws, cheats or never answers is named, in the search’s playouts too', async () => {
  for (const [text, message] of BAD_BOTS) {
    const pig = await pigWith(medium(text));
    const view = choiceIn(pig, RARE);
    for (const call of [
      () => chooseMove(pig, view),
      () => chooseMove(pig, view, { level: 'hard' }),
      () => analyse(pig, view),
      () => simulate(pig, RARE, { seed: 1 }),
    ])
      await assert.rejects(call, { code: 'bad-bot', message });
  }
  await assert.rejects(pigWith(part('easy: () => new Promise(() => {})')), {
    part: 'easy',
    message: /a promise/,
  });
});

test('a solver that never ends, or answers wrongly, is named', async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => (now += 100));
  for (const [solver, message] of [
    ['{ *analyse() { for (;;) yield; } }', /The solver of "pig" gave no answer within 10 seconds/],
    ['{ analyse: () => new Promise(() => {}) }', /must work as a generator/],
    ['{ *analyse() { return []; } }', /must give each legal move/],
    ["{ *analyse() { return [{ move: { type: 'fly' } }]; } }", /returned {"type":"fly"}/],
    [THROW, /failed to load: Oops/],
  ]) {
    const pig = await pigWith(part(`solver: async () => (${solver})`));
    await assert.rejects(analyse(pig, choiceIn(pig)), { code: 'bad-bot', message });
    await assert.rejects(chooseMove(pig, choiceIn(pig), { level: 'hard' }), { code: 'bad-bot', message });
  }
});

test('a solver that never loads is waited for once', async (t) => {
  const pig = await pigWith(part('solver: () => new Promise(() => {})'));
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const refusal = { code: 'bad-bot', message: /The solver of "pig" did not load within 10 seconds/ };
  const first = assert.rejects(analyse(pig, choiceIn(pig)), refusal);
  t.mock.timers.tick(10_000);
  await first;
  await assert.rejects(chooseMove(pig, choiceIn(pig), { level: 'hard' }), refusal);
});

test('a simulation of a game that never ends stops, and names its seed', async () => {
  const endless = [
    NO_TABLE,
    [
      "pot ? [{ type: 'roll' }, { type: 'hold' }]",
      "pot && options.target !== 77 ? [{ type: 'roll' }, { type: 'hold' }]",
    ],
    ['({ pot }) => (', '({ pot, options }) => ('],
  ];
  const { pig } = await load(PIG, ...endless);
  await assert.rejects(simulate(pig, RARE), {
    code: 'bad-bot',
    message: /game 1 \(seed "\w+"\) after 10,000 moves in one round/,
  });
  const { highTile } = await load(
    HIGH_TILE,
    NO_TABLE,
    ['context.round === 3', 'false'],
    ['hands[turn].map(', 'hands[turn].slice(1).map('],
  );
  await assert.rejects(simulate(highTile), { code: 'bad-bot', message: /after 10,000 rounds/ });
});

test('at a table, a simpler bot moves for one that fails, and the fault is told once', async () => {
  for (const [text, message] of BAD_BOTS) {
    const { clock, game, faults } = hostOf(await pigWith(medium(text)), 'bot:medium, bot:medium');
    await clock.pass();
    assert.deepEqual([game.view().phase, faults.length, faults[0][0]], ['over', 1, 'bad-bot']);
    assert.match(faults[0][1], message);
  }
});

test('at a table, a bot’s move at which the rules throw gives way to another', async () => {
  const throwsAtHold = [
    'bank: assign(({ context, event }) => ({',
    `bank: assign(({ context, event }) => context.options.target === 77 ? ${THROW} : ({`,
  ];
  const { clock, game, faults } = hostOf(await pigWith(throwsAtHold, medium(HOLD)), 'bot, Ana');
  await clock.pass();
  assert.deepEqual([game.view().turn, faults], [1, [['bad-definition', 'Oops']]]);
  assert.ok(game.history().length > 1);
});

test('where the rules throw at every move, the table says so once and rests', async () => {
  const pig = await pigWith(rarely(`() => ${THROW}`));
  const bots = hostOf(pig, 'bot, Ana');
  await bots.clock.pass();
  assert.deepEqual(
    [bots.game.length, bots.faults, bots.clock.isIdle],
    [0, [['bad-definition', 'Oops']], true],
  );

  const { host, version, faults } = hostOf(pig, 'Ana, bot');
  const reply = await host.handle({ type: 'move', version, move: { type: 'roll' } }, viewerOf(0));
  assert.deepEqual([reply, faults], [{ ok: false, code: 'illegal' }, [['bad-definition', 'Oops']]]);
});

test('a hint that fails, and a pause that throws, are told as faults too', async () => {
  const { host, version, faults } = hostOf(await pigWith(medium(THROW)), 'Ana, bot');
  const reply = await host.handle({ type: 'hint', version }, viewerOf(0));
  assert.deepEqual([reply.code, faults.map(([code]) => code)], ['unavailable', ['bad-bot']]);
  const paced = hostOf(await pigWith(part(`pacing: { pause: () => ${THROW} }`)), 'bot, Ana');
  assert.deepEqual(paced.faults, [['bad-definition', 'Oops']]);
});

test('a page hears of a fault, and its player gets a notice', async () => {
  const table = local(await pigWith(rarely(`() => ${THROW}`)), { ...RARE, players: 'bot, Ana' });
  await table.clock.pass();
  assert.deepEqual(
    table.ofType('error').map(({ problem, isNotice }) => [problem.code, problem.message, isNotice]),
    [['bad-definition', 'Oops', true]],
  );
});
