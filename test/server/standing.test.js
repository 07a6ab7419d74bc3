import assert from 'node:assert/strict';
import { test } from 'node:test';
import { closeAll, serverFor, visiting } from './helpers.js';
import { testStanding } from './standing.js';
import { EMBEDDED } from './stores.js';

testStanding(EMBEDDED);

test('each site has its own standing tables, and each name in any script is a table', async (t) => {
  const server = await serverFor(t, { args: ['--origin', '*'] });
  const club = 'https://club.example';
  const tables = [
    [
      ['friday', club],
      ['Friday', 'http://club.example'],
      ['friday', 'https://www.club.example'],
    ],
    [['friday', 'https://other.example']],
    [['friday', `${club}:8443`]],
    [['friday', server.url], ['friday']],
    [
      ['Café', club],
      ['cafe', club],
      ['Cafe\u0301', club],
    ],
    [['दिन', club]],
    [['दान', club]],
    [
      ['バー', club],
      ['ﾊﾞｰ', club],
      ['ハ\u3099ー', club],
    ],
    [['パー', club]],
    [
      ['мой', club],
      ['МОЙ', club],
    ],
    [['мои', club]],
  ];
  const wires = await Promise.all(
    tables.map((ways) => Promise.all(ways.map(([name, origin]) => visiting(server, name, { origin })))),
  );
  const codes = wires.map((ways) => [...new Set(ways.map(({ room }) => room.code))]);
  assert.deepEqual(
    codes.map(({ length }) => length),
    tables.map(() => 1),
  );
  assert.equal(new Set(codes.flat()).size, tables.length);
  closeAll(...wires);
});
