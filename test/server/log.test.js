import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { log } from '../../dist/server/log.js';
import { StoreError } from '../../dist/server/stores/store-error.js';
import { healthOf } from '../../dist/server/web/health.js';
import {
  CLI,
  closeAll,
  listening,
  metricsOf,
  mover,
  newFile,
  started,
  startServer,
  until,
} from './helpers.js';

async function linesOf(t, work) {
  const { mock } = t.mock.method(process.stderr, 'write', () => true);
  await work();
  mock.restore();
  return mock.calls.map((call) => JSON.parse(call.arguments[0]));
}

function thrownBy(work) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

/** Opening a room is logged. */
async function playsOn(server) {
  for (let rooms = 0; rooms < 2; rooms++) {
    const wires = await started(server, 'dominoes', 2);
    const wire = await mover(wires);
    assert.equal(await wire.outcome(wire.moveOf()), 'ok');
    closeAll(wires);
  }
  assert.equal((await metricsOf(server)).errors_total, 0);
  assert.equal(await server.stop(), 0);
}

test('an error is logged by its kind, place and cause, and never by what it quotes', async (t) => {
  const loop = new Error('SECRET');
  loop.cause = loop;
  for (const [error, expected] of [
    [new StoreError('the disk is full'), /^the disk is full$/],
    [thrownBy(() => JSON.parse('SECRET')), /^SyntaxError at .*log.test.js:\d+/],
    [thrownBy(() => readFileSync(`${newFile()}SECRET`)), /^Error \(ENOENT\) at .*log.test.js/],
    [new TypeError('a hand\n    at SECRET:6:6'), /^TypeError at .*log.test.js/],
    [Object.assign(new Error(), { code: 'SECRET' }), /^Error at /],
    [new Error('SECRET', { cause: new StoreError('it is locked') }), /, caused by: it is locked$/],
    [loop, /caused by/],
    ['SECRET', /^A thrown string$/],
  ]) {
    const [line] = await linesOf(t, () => log('room-failed', { room: 'SECRET', reason: 'damaged', error }));
    assert.match(line.error, expected);
    assert.equal(line.reason, 'damaged');
    assert.doesNotMatch(JSON.stringify(line), /SECRET/);
  }
});

test('the health check gives a plain cause, and logs the database’s own words once', async (t) => {
  let trouble;
  const health = healthOf({ check: async () => trouble && Promise.reject(new StoreError(trouble)) });
  const refused = 'password authentication failed for user "club"';
  const lines = await linesOf(t, async () => {
    for (const [message, expected] of [
      ['', /^ok/],
      ['database or disk is full', /disk is full/],
      ['could not extend file "base/5/club": No space left on device', /disk is full/],
      [refused, /log says why/],
      [refused, /log says why/],
      ['', /^ok/],
    ]) {
      trouble = message;
      const { status = 200, body } = await health();
      assert.equal(status, message ? 503 : 200);
      assert.match(body, expected);
      assert.doesNotMatch(body, /club/);
    }
  });
  assert.deepEqual(
    lines.slice(2).map(({ event, error }) => error ?? event),
    [refused, 'healthy'],
  );
});

test('the server plays on when its output is closed', async () => {
  const server = await startServer();
  server.child.stdout.destroy();
  server.child.stderr.destroy();
  await playsOn(server);
});

test('the server plays on when its log is on a full disk', { skip: !existsSync('/dev/full') }, async () => {
  const full = openSync('/dev/full', 'w');
  const args = [CLI, 'serve', '--port', '0', '--database', newFile(), '--metrics'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', full] });
  closeSync(full);
  // There is no log to collect.
  child.stderr = child.stdout;
  await playsOn(await listening(child));
});

test('an exception or rejection that nothing catches is one line with its place, and the server goes on', async () => {
  const faulty = `${newFile()}-faulty.mjs`;
  writeFileSync(
    faulty,
    `process.on('SIGUSR2', () => {\nPromise.reject(new RangeError('SECRET'));\nthrow new TypeError('SECRET');\n});`,
  );
  const server = await startServer({ node: ['--import', faulty] });
  server.child.kill('SIGUSR2');
  await until(async () => (await metricsOf(server)).errors_total === 2);
  assert.equal(await server.stop(), 0);
  const [thrown, rejected] = server.log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ event }) => event === 'unexpected-error');
  assert.match(thrown.error, /^TypeError at .*faulty.mjs:3:/);
  assert.match(rejected.error, /^RangeError at .*faulty.mjs:2:/);
  assert.doesNotMatch(server.log, /SECRET/);
});
