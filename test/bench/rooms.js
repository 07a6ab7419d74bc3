/**
 * One server process under a steady load over loopback, and boardgame.io's under the same straight
 * afterwards. Each room makes five moves to warm up, then twenty that are measured. The heap is read
 * after a collection, less that of the empty server.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { CLI, closeAll, FOR_TESTS, listening, newFile, picker, started } from '../server/helpers.js';

const ROOMS = 1000;
const SEATS = [0, 1, 2, 3];
const EVERY_MS = 3000;
const MOVES = { warming: 5, measured: 20 };

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const pick = picker(14);

/** `open` resolves to a room whose `move` resolves when the three other seats have its update. */
const SERVERS = {
  'pipworks, All Fives on the embedded store': {
    args: () => [CLI, 'serve', '--port', '0', '--database', newFile(), ...FOR_TESTS],
    async open(server) {
      // At this speed a forced pass is not made by the server before the next move is due.
      const wires = await started(
        server,
        'dominoes',
        4,
        { variant: 'all-fives', teams: true, target: 500 },
        { speed: 'slow' },
      );
      // Only the seat on turn reads its update, or the load's own garbage would be measured as the server's delay.
      let next = wires.find(({ view }) => view.legalMoves.length);
      for (const wire of wires) {
        wire.socket.io.engine.off('packet', wire.keepPacket);
        const { decoder } = wire.socket.io;
        const decode = decoder.add.bind(decoder);
        decoder.add = (packet) => {
          const isOnTurn = packet.includes('"legalMoves":[{');
          if (isOnTurn) next = wire;
          decode(isOnTurn || !packet.startsWith('2["news"') ? packet : '2["news",{}]');
        };
      }
      async function move() {
        const wire = next;
        const others = wires.filter((other) => other !== wire).map(({ socket }) => once(socket, 'news'));
        const reply = await wire.ask(wire.moveOf(pick(wire.view.legalMoves)));
        if (reply.ok) await Promise.all(others);
        return reply.ok;
      }
      return { move, close: () => closeAll(wires) };
    },
  },
  'boardgame.io, a counter in memory': {
    args: () => [here('boardgame-server.js')],
    async open({ url }, id) {
      const sockets = SEATS.map(() =>
        io(`${url}/count`, { transports: ['websocket'], forceNew: true, reconnection: false }),
      );
      for (const [seat, socket] of sockets.entries())
        await once(socket.emit('sync', `${id}`, `${seat}`, undefined, 4), 'sync');
      let made = 0;
      async function move() {
        const playerID = `${made % 4}`;
        const others = sockets.filter((_, seat) => seat !== made % 4).map((socket) => once(socket, 'update'));
        const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } };
        sockets[playerID].emit('update', action, made++, `${id}`, playerID);
        const [[, state]] = await Promise.all(others);
        return state.G.count === made;
      }
      return { move, close: () => closeAll(sockets) };
    },
  },
};

/** Each room moves on its own beat, and the beats are spread evenly. Returns how long each move took. */
async function load(rooms, moves) {
  const [times, start] = [[], performance.now()];
  const play = async (room, index) => {
    for (let made = 0; made < moves; made++) {
      await sleep(start + (made + index / rooms.length) * EVERY_MS - performance.now());
      const sent = performance.now();
      if (await room.move()) times.push(performance.now() - sent);
    }
  };
  await Promise.all(rooms.map(play));
  return times.sort((a, b) => a - b);
}

async function measure({ args, open }) {
  const options = {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: { ...process.env, NODE_ENV: 'production' },
  };
  const server = await listening(
    spawn(process.execPath, ['--expose-gc', '--import', here('probe.js'), ...args()], options),
  );
  const probe = async (wantsHeap) => (server.child.send(wantsHeap), (await once(server.child, 'message'))[0]);
  const empty = await probe(true);
  const rooms = [];
  while (rooms.length < ROOMS)
    rooms.push(...(await Promise.all([0, 1, 2, 3, 4].map((each) => open(server, rooms.length + each)))));
  await load(rooms, MOVES.warming);
  const before = await probe(false);
  const times = await load(rooms, MOVES.measured);
  const after = await probe(true);
  closeAll(rooms);
  await server.stop('SIGKILL');
  return { times, cpu: (after.cpu - before.cpu) / times.length, heap: (after.heap - empty.heap) / ROOMS };
}

export async function* run() {
  const results = [];
  yield ['Server', 'Moves', 'Median ms', '99th percentile ms', 'Heap a room, kB', 'CPU a move, µs'];
  for (const [name, server] of Object.entries(SERVERS)) {
    const { times, cpu, heap } = await measure(server);
    const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
    results.push(cpu);
    yield [name, times.length, at(0.5), at(0.99), (heap / 1000).toFixed(0), cpu.toFixed(0)];
  }
  yield ['Ratio of CPU', '', '', '', '', (results[0] / results[1]).toFixed(2)];
}
