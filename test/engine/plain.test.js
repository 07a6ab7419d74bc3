import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STATE_KEYS } from '../../scripts/libraries.mjs';
import { fillSeats } from '../../src/engine/seats.js';
import { roomChart } from '../../src/features/rooms/session/room-mode.js';
import { displaySpecs } from '../../src/table/model/display-options.js';
import { modeChart } from '../../src/table/model/mode.js';
import { ruleAttributes } from '../../src/table/model/written.js';
import { readOption } from '../../src/text/options.js';
import { plainValue } from '../../src/text/plain.js';
import { readPlayers } from '../../src/text/players.js';
import { createGame, dominoes, shutTheBox } from '../../src/headless.js';
import { RULESETS } from '../games/helpers.js';

test('a plain value is what the reader makes of it, for every option', () => {
  const numbers = [...Array(21).keys(), -1, 100, 150, 1000, 1.5, 1e21].map(String);
  const odd = ['', ' ', 'true', 'false', '04', '0x4', '4.0', '-0', 'NaN', 'null', 'constructor', 'none'];
  for (const specs of [displaySpecs, ...RULESETS.map(({ options }) => options)]) {
    for (const [name, spec] of Object.entries(specs)) {
      const own = [...(spec.values ?? []).map(String), ...Object.keys(spec.aliases ?? {})];
      for (const given of [...numbers, ...odd, ...own, null, 4, true, []]) {
        const value = plainValue(spec, given);
        if (value !== undefined) assert.deepEqual(value, readOption(name, spec, given), `${name}=${given}`);
      }
    }
  }
});

test('a count, a bare flag and a choice as it is declared are plain, and another spelling is not', () => {
  const { players, teams, variant, set } = dominoes.options;
  assert.deepEqual(
    [plainValue(players, '4'), plainValue(teams, ''), plainValue(variant, 'all-fives'), plainValue(set, '9')],
    [4, true, 'all-fives', 9],
  );
  assert.deepEqual([plainValue(players, 'four'), plainValue(variant, 'All Fives')], [undefined, undefined]);
});

test('seats without names are written as a list that reads back', () => {
  const kinds = [{}, { bot: 'easy' }, { bot: 'medium' }, { bot: 'hard' }];
  const pairs = kinds.flatMap((first) => kinds.map((second) => [first, second]));
  for (const seats of [...kinds.map((seat) => [seat]), ...pairs, ...pairs.map((pair) => [...pair, {}])]) {
    const { options } = createGame(shutTheBox, { players: seats }).save();
    const { players = '1' } = Object.fromEntries(ruleAttributes(shutTheBox, options, seats));
    assert.deepEqual(/^\d$/.test(players) ? fillSeats([{}], Number(players)) : readPlayers(players), seats);
  }
});

test('every chart keeps to the XState that the tags’ own modules have', () => {
  const list = (items) => [items ?? []].flat();
  function check(node) {
    const { id, config, type } = node;
    assert.deepEqual(
      Object.keys(config).filter((key) => !STATE_KEYS.includes(key)),
      [],
      id,
    );
    assert.match(type, /^(atomic|compound|parallel)$/, id);
    assert.ok(!Object.keys(config.on ?? {}).some((event) => event.includes('*')), id);
    const { guards, actions } = node.machine.implementations;
    const transitions = [...[...node.transitions.values()].flat(), ...list(node.always)];
    for (const guard of transitions.flatMap(({ guard }) => list(guard))) {
      const found = typeof guard === 'string' ? guards[guard] : guard;
      assert.ok(typeof found === 'function' && !('check' in found), id);
    }
    for (const action of [...node.entry, ...node.exit, ...transitions.flatMap(({ actions }) => actions)])
      assert.equal((typeof action === 'string' ? actions[action] : action).type, 'xstate.assign', id);
    Object.values(node.states).forEach(check);
  }
  for (const { root } of [modeChart, roomChart, ...RULESETS.map(({ machine }) => machine)]) check(root);
});
