import assert from 'node:assert/strict';
import { test } from 'node:test';
import { closeAll, namesAt, playOut, until, visiting } from './helpers.js';
import { serversOn } from './stores.js';

/** A standing table that is no longer in any process's memory, on any store. */
export function testStanding(kind) {
  /** Two have finished a game at it, and their processes have been replaced. */
  async function leftTable(t, limits) {
    const { database, servers } = await serversOn(kind, t);
    const wires = [];
    for (const name of ['Ana', 'Ben']) {
      wires.push(await visiting(servers[0], 'sun', { options: { rounds: 1 } }));
      await wires.at(-1).ask({ type: 'sit', person: { name } });
    }
    await wires[0].ask({ type: 'start' });
    await until(() => wires.every(({ view }) => view));
    await playOut(wires);
    closeAll(wires);
    await Promise.all(servers.map((server) => server.stop()));
    return (await serversOn(kind, t, { database, limits })).servers;
  }

  const BLOCK = { options: { variant: 'block' } };

  test('a standing table that was left long ago has free seats and the page’s rules at once', async (t) => {
    const servers = await leftTable(t, { 'away-seconds': 0.2 });
    // Once somebody has come to count as away, the server is no longer waiting for those whom its start cut off.
    const [gone, witness] = [await visiting(servers[0], 'moon'), await visiting(servers.at(-1), 'moon')];
    await gone.ask({ type: 'sit', person: { name: 'Di' } });
    await until(() => namesAt(witness)[0]);
    gone.close();
    await until(() => !namesAt(witness)[0]);

    const cy = await visiting(servers[0], 'sun', BLOCK);
    assert.deepEqual([namesAt(cy), cy.room.options.variant], [[null, null], 'block']);
    assert.equal(await cy.outcome({ type: 'sit', person: { name: 'Cy' } }), 'ok');
    closeAll(cy, witness);
  });

  test('after a restart it takes the page’s rules as soon as its players have failed to come back', async (t) => {
    const [server] = await leftTable(t, { 'away-seconds': 2 });
    const cy = await visiting(server, 'sun', BLOCK);
    await until(() => cy.room.options.variant === 'block');
    assert.deepEqual(namesAt(cy), [null, null]);
    cy.close();
  });
}
