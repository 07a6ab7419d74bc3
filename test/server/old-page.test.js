/** Pages keep their own copies of the scripts, so today's server has to serve those of 9b379a4. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { closeAll, seated, serverFor, until, Wire } from './helpers.js';

const PACKETS = readFileSync(new URL('../fixtures/9b379a4/packets.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Each field with the type of its value, as the values themselves depend on the dice. */
function fieldsOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, part]) =>
    fieldsOf(part, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
}

function assertHasFields(found, recorded) {
  const fields = new Set(fieldsOf(found));
  assert.deepEqual(
    fieldsOf(recorded).filter((field) => !fields.has(field)),
    [],
  );
}

test('a page of 9b379a4 is answered as its own server answered it, and told all that it was told', async (t) => {
  const server = await serverFor(t);
  const wires = [0, 1, 2].map(() => Object.assign(new Wire(server), { news: [] }));
  t.after(() => closeAll(wires));
  for (const wire of wires)
    wire.socket.off('news').on('news', (text) => {
      wire.news.push(JSON.parse(text));
      Object.assign(wire, wire.news.at(-1));
    });
  for (const protocol of [0, 3, '1'])
    assert.equal(await wires[0].outcome({ ...PACKETS[0].sent, protocol }), 'other-version');

  for (const { page, sent, reply } of PACKETS.filter(({ sent }) => sent)) {
    const found = await wires[page].ask(sent.code ? { ...sent, code: wires[0].room.code } : sent);
    assert.deepEqual([sent.type, found.ok, found.code], [sent.type, reply.ok, reply.code]);
    assertHasFields(found, reply);
  }
  for (const [index, { news }] of wires.entries())
    assertHasFields(
      news,
      PACKETS.filter(({ page, news }) => page === index && news).map(({ news }) => news),
    );
});

test('in one room, a page of today is sent plain JSON, and one of 9b379a4 the same as text', async (t) => {
  const server = await serverFor(t);
  const [player] = await seated(server, 'dominoes', 1, {}, { speed: 'slow' });
  const [today, old] = [new Wire(server), new Wire(server)];
  t.after(() => closeAll(player, today, old));
  const { code } = player.room;
  await today.enter({ type: 'enter', code });
  await old.enter({ type: 'enter', code, protocol: 1 });
  await player.ask({ type: 'start' });
  await player.ask({ type: 'say', phrase: 'luck' });

  const packetOf = (wire, word) => until(() => wire.packets.find((packet) => packet.includes(word)));
  assert.equal(await packetOf(today, 'said'), '2["news",{"said":{"seat":0,"phrase":"luck"}}]');
  for (const word of ['said', 'legalMoves']) {
    const [, text] = JSON.parse((await packetOf(old, word)).slice(1));
    assert.equal(await packetOf(today, word), `2["news",${text}]`);
  }
});
