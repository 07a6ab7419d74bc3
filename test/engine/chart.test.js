import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assign, createMachine } from 'xstate';
import { createGame, diceCards, shutTheBox } from '../../src/headless.js';
import { allViews, playAll, playRandomly, RULESETS } from '../games/helpers.js';

function failsAndChangesNothing(game, move, message) {
  const changes = [];
  game.subscribe((change) => changes.push(change));
  const before = [allViews(game), game.save()];
  assert.throws(() => game.play(move), message);
  assert.deepEqual([allViews(game), game.save(), changes], [...before, []]);
}

test('a move that the rules list and the chart ignores is an error', () => {
  const legalMoves = (state, phase) => [...diceCards.legalMoves(state, phase), { type: 'wave' }];
  const game = createGame({ ...diceCards, legalMoves });
  failsAndChangesNothing(
    game,
    { type: 'wave' },
    /allow {"type":"wave"}, but their chart does not take it in .*rolling/,
  );
});

test('so is one that a guard turns down', () => {
  const machine = diceCards.machine.provide({ guards: { hasReroll: () => false } });
  const game = playAll(createGame({ ...diceCards, machine }, { reroll: 1 }), 'roll');
  failsAndChangesNothing(game, { type: 'reroll', dice: [0] }, /does not take it/);
});

test('an action that throws loses nothing, and the game goes on', () => {
  const shut = assign(() => assert.fail('broken'));
  const machine = shutTheBox.machine.provide({ actions: { shut } });
  const game = playAll(createGame({ ...shutTheBox, machine }), 'roll');
  failsAndChangesNothing(game, game.legalMoves()[0], /broken/);
  assert.deepEqual([game.undo(), game.redo(), game.view().phase], [true, true, 'choosing']);
});

/** The same chart, with `X` after the name of each state. */
function renamed(node) {
  const name = (target) => target.replace(/(?<!#\w*)\w+/g, '$&X');
  const arrow = (to) => {
    if (Array.isArray(to)) return to.map(arrow);
    return typeof to === 'string' ? name(to) : { ...to, target: to.target && name(to.target) };
  };
  const each = (items = {}, change) => Object.fromEntries(Object.entries(items).map(change));
  return {
    ...node,
    initial: node.initial && name(node.initial),
    always: node.always && arrow(node.always),
    on: each(node.on, ([type, to]) => [type, arrow(to)]),
    states: each(node.states, ([key, child]) => [name(key), renamed(child)]),
  };
}

for (const ruleset of RULESETS) {
  test(`renaming every state of the ${ruleset.id} chart changes no view`, () => {
    const machine = createMachine(renamed(ruleset.machine.config), ruleset.machine.implementations);
    const options = ruleset.id === 'dominoes' ? { variant: 'muggins', calls: 'all', rounds: 3 } : {};
    const [usual, other] = [ruleset, { ...ruleset, machine }].map((rules) => {
      const game = createGame(rules, options, { seed: 1 });
      const views = [];
      playRandomly(game, 1, () => views.push(JSON.stringify(game.view(0))));
      return { views, end: game.actor.getSnapshot().value };
    });
    assert.deepEqual(other.views, usual.views);
    assert.deepEqual([usual.end, other.end], ['over', 'overX']);
  });
}

test('a chart that rests in a state without a phase is told which', () => {
  const machine = createMachine({ initial: 'nameless', states: { nameless: {} } });
  assert.throws(() => createGame({ ...diceCards, machine }), /"nameless", which has no meta.phase/);
});
