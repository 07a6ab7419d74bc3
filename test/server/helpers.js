import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';

export const CLI = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));

const running = new Set();
const folder = mkdtempSync(join(tmpdir(), 'pipworks-rooms-'));
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
});

let files = 0;
export const newFile = () => join(folder, `rooms-${files++}.db`);

/** Tests and benchmarks read the metrics, and make more rooms and connections than one address may. */
export const FOR_TESTS = ['--metrics', '--exempt', 'loopback'];

/** The real command, as a process of its own on loopback. With `base: []` it is as closed as a user finds it. */
export async function startServer({
  database = newFile(),
  port = 0,
  limits = {},
  base = FOR_TESTS,
  args = [],
  node = [],
  env,
} = {}) {
  const limited = Object.entries(limits).flatMap(([name, value]) => ['--limit', `${name}=${value}`]);
  const flags = ['--port', port, '--database', database, ...base, ...limited, ...args];
  const child = spawn(process.execPath, [...node, CLI, 'serve', ...flags], {
    env: { ...process.env, ...env },
  });
  return Object.assign(await listening(child), { database });
}

/** Waits for a process to say where it listens. */
export async function listening(child) {
  const server = { child, log: '' };
  const exited = once(child, 'close');
  running.add(child);
  child.stderr.on('data', (chunk) => (server.log += chunk));
  server.url = await new Promise((resolve, reject) => {
    child.stdout.on(
      'data',
      (chunk) => /Listening on (\S+)/.test(chunk) && resolve(/Listening on (\S+)/.exec(chunk)[1]),
    );
    exited.then(() => reject(new Error(server.log)));
  });
  server.port = Number(new URL(server.url).port);
  /** Resolves to the exit status. */
  server.stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    const [status] = await exited;
    running.delete(child);
    return status;
  };
  return server;
}

/** One that is stopped when the test ends. */
export async function serverFor(t, given) {
  const server = await startServer(given);
  t.after(() => server.stop('SIGKILL'));
  return server;
}

/** The path under which the server's own pages name their scripts, with no slash at its end. */
export async function versionedBaseOf({ url }) {
  return `/${/src="(v\/[\da-f]{12})\//.exec(await (await fetch(url)).text())[1]}`;
}

export async function metricsOf({ url }) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).trim().split('\n');
  return Object.fromEntries(
    lines
      .map((line) => line.slice('pipworks_'.length).split(' '))
      .map(([name, value]) => [name, Number(value)]),
  );
}

/** One call of a player's, as it is on the wire. Resolves to the reply. */
export async function post({ url }, call, headers) {
  return (await fetch(`${url}/player`, { method: 'POST', body: JSON.stringify(call), headers })).json();
}

/** Resolves to what `check` gives, once that is true. */
export async function until(check, what = String(check), ms = 40_000) {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(5)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${what}`);
}

export const newToken = () => crypto.randomUUID().replaceAll('-', '');

export const rulesOf = (options = {}, settings = {}) => ({
  options,
  settings: { clock: 0, hints: false, speed: 'instant', ...settings },
});

/** A client that speaks the protocol itself, never reconnects, and keeps every packet that it is sent. */
export class Wire {
  packets = [];
  said = [];
  keepPacket = ({ data }) => data && this.packets.push(String(data));
  #ids = 0;

  constructor({ url }, { token = newToken(), headers } = {}) {
    this.token = token;
    this.socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      extraHeaders: headers,
    });
    this.socket.io.engine.on('packet', this.keepPacket);
    this.socket.on('news', ({ said, ...news }) => {
      if (said) this.said.push(said);
      Object.assign(this, news);
    });
  }

  get view() {
    return this.update?.view;
  }

  /** Resolves to the reply. */
  ask(request) {
    return this.socket
      .timeout(30_000)
      .emitWithAck('ask', typeof request === 'string' ? request : JSON.stringify(request));
  }

  /** Resolves to the code of the refusal, or to `'ok'`. */
  async outcome(request) {
    return (await this.ask(request)).code ?? 'ok';
  }

  enter(wayIn) {
    return this.outcome({ protocol: 2, token: this.token, ...wayIn });
  }

  moveOf(move = this.view.legalMoves[0]) {
    return { type: 'move', id: `${this.socket.id}${this.#ids++}`, version: this.update.version, move };
  }

  close() {
    this.socket.disconnect();
  }
}

/** A client that has asked to enter this room. `entry` is the reply. */
export async function entering(server, code, token, more) {
  const wire = new Wire(server, { token });
  return Object.assign(wire, {
    entry: await wire.ask({ protocol: 2, token: wire.token, type: 'enter', code, ...more }),
  });
}

/** A client on a page of `origin`, at its standing table of dominoes. */
export async function visiting(server, name, { origin, token, options } = {}) {
  const wire = new Wire(server, { token, headers: origin && { origin } });
  const outcome = await wire.enter({ type: 'visit', name, ruleset: 'dominoes', rules: rulesOf(options) });
  if (outcome !== 'ok') throw new Error(outcome);
  return wire;
}

/** A room with so many people seated, each by way of the next of `servers`. */
export async function seated(servers, ruleset, people, options, settings) {
  const list = [servers].flat();
  const wires = Array.from({ length: people }, (_, seat) => new Wire(list[seat % list.length]));
  const must = (outcome) => {
    if (outcome === 'ok') return;
    closeAll(wires);
    throw new Error(outcome);
  };
  must(
    await wires[0].enter({
      type: 'create',
      ruleset,
      rules: rulesOf(options, settings),
      person: { name: 'P0' },
    }),
  );
  for (let seat = 1; seat < people; seat++) {
    must(await wires[seat].enter({ type: 'enter', code: wires[0].room.code }));
    must(await wires[seat].outcome({ type: 'sit', person: { name: `P${seat}` } }));
  }
  return wires;
}

export async function started(...given) {
  const wires = await seated(...given);
  await wires[0].ask({ type: 'start' });
  await until(() => wires.every(({ view }) => view));
  return wires;
}

/** Waits until all have the same position and one of them can move, and returns that one; nothing once it is over. */
export async function mover(wires) {
  const isInStep = () => wires.every(({ update }) => update.version === wires[0].update.version);
  const find = () => wires.find(({ view, update }) => view.legalMoves.length && !update.isForced);
  await until(() => isInStep() && (find() || wires[0].view.phase === 'over'), 'a turn');
  return find();
}

/** A small seeded generator: each call gives one of `items`. */
export function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

export async function playOut(wires, pick = picker(1), beforeMove = () => {}) {
  for (let wire; (wire = await mover(wires));) {
    const request = wire.moveOf(pick(wire.view.legalMoves));
    await beforeMove(wire);
    await wire.ask(request);
  }
}

export const closeAll = (...clients) => clients.flat().forEach((client) => client.close());
export const namesAt = ({ room }) => room.seats.map((sitter) => sitter?.name ?? sitter?.bot ?? null);
