/**
 * A server with 100,000 stored games, of which one player has 2,000, beside an empty one. The games are copies of real ones,
 * each in a room of its own with its whole log: a hand of partners' All Fives among four of 200 players. The player also has 20
 * games under way, over days. Set `DATABASE_URL` to an empty PostgreSQL database to measure that in place of a file.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { createPlayer } from 'pipworks/client';
import { CLI, closeAll, FOR_TESTS, listening, newFile, post } from '../server/helpers.js';
import { gameOf, playOn } from '../server/player-helpers.js';
import { EMBEDDED } from '../server/stores.js';

const GAMES = { all: 100_000, own: 2000, underWay: 20 };
const PLAYERS = 200;
const ASKED = { ruleset: 'dominoes', options: { variant: 'all-fives', teams: true, rounds: 1 } };
const { DATABASE_URL } = process.env;

async function query(database, sql) {
  if (!DATABASE_URL) return EMBEDDED.query(database, sql);
  const client = new pg.Client(database);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

async function start(database) {
  const probe = fileURLToPath(new URL('probe.js', import.meta.url));
  const args = [
    '--expose-gc',
    '--import',
    probe,
    CLI,
    'serve',
    '--port',
    '0',
    '--database',
    database,
    ...FOR_TESTS,
  ];
  const began = performance.now();
  const server = await listening(spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] }));
  const startMs = performance.now() - began;
  const used = async (wantsHeap) => (server.child.send(wantsHeap), (await once(server.child, 'message'))[0]);
  return Object.assign(server, { startMs, used, cpu: async () => (await used(false)).cpu });
}

/** Every fiftieth copy has the player in its first seat. */
function copying({ code }, game, { id }) {
  const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${GAMES.all})`;
  const other = `'p' || ((i * 7 + seat * 31) % ${PLAYERS})`;
  const player = `CASE WHEN seat = 0 AND i % ${GAMES.all / GAMES.own} = 0 THEN '${id}' ELSE ${other} END`;
  const time = (column) => `${column} - 60000 * CAST(${GAMES.all} - i AS BIGINT)`;
  return `
    ${numbers} INSERT INTO pipworks_players (id, name, created_at) SELECT 'p' || (i - 1), 'Player ' || i, 0 FROM n WHERE i <= ${PLAYERS};
    ${numbers} INSERT INTO pipworks_rooms (room, start_idx) SELECT 'R' || i, start_idx FROM n, pipworks_rooms WHERE room = '${code}';
    ${numbers} INSERT INTO pipworks_entries SELECT 'R' || i, idx, ${time('at')}, entry FROM n CROSS JOIN pipworks_entries WHERE room = '${code}';
    ${numbers} INSERT INTO pipworks_games (id, room, start_idx, started_at, ended_at, result)
      SELECT (i * 7919 % 100003) || 'g', 'R' || i, start_idx, ${time('started_at')}, ${time('ended_at')}, result
      FROM n, pipworks_games WHERE id = '${game}';
    ${numbers} INSERT INTO pipworks_seats (game, seat, holder, player, side, started_at, outcome)
      SELECT (i * 7919 % 100003) || 'g', seat, ${player}, ${player}, side, ${time('started_at')},
        CASE WHEN side = i % 3 % 2 THEN 'won' ELSE 'lost' END FROM n CROSS JOIN pipworks_seats WHERE game = '${game}';
    ${numbers} INSERT INTO pipworks_sittings SELECT 'R' || i, ${player}, ${player} FROM n CROSS JOIN pipworks_seats WHERE game = '${game}';
    ${DATABASE_URL ? 'ANALYZE' : ''}`;
}

async function timed(count, work) {
  const times = [];
  for (let run = 0; run < count; run++) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  return times;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The server's processor time for each move of some whole games, in microseconds. */
async function costOfMoves(server, players, pace) {
  let [cpu, moves] = [0, 0];
  for (let game = 0; game < 12; game++) {
    const rooms = await gameOf(server, players, { ...ASKED, options: { ...ASKED.options, rounds: 4 }, pace });
    const count = async () =>
      Number(/moves_total (\d+)/.exec(await (await fetch(`${server.url}/metrics`)).text())[1]);
    const [before, made] = [await server.cpu(), await count()];
    await playOn(rooms);
    // The first games warm the server up.
    if (game >= 4) [cpu, moves] = [cpu + (await server.cpu()) - before, moves + (await count()) - made];
    closeAll(rooms);
  }
  return cpu / moves;
}

async function measure(database, players) {
  const starts = [];
  for (let run = 0; run < 4; run++) {
    const server = await start(database);
    starts.push(server.startMs);
    await server.stop();
  }
  const server = await start(database);
  const [{ secret }] = players;
  const ask = async (call) => {
    const { ok, answer, code } = await post(server, { secret, ...call });
    if (!ok) throw new Error(code);
    return answer;
  };
  const homes = await timed(41, () => ask({ type: 'home' }));
  const { totals } = await ask({ type: 'home' });
  const [last] = await query(
    database,
    `SELECT game FROM pipworks_seats WHERE player = '${players[0].id}' ORDER BY started_at LIMIT 1 OFFSET ${Math.min(100, totals.games)}`,
  ).then((found) => found.rows ?? found);
  const pages = await timed(21, () => ask({ type: 'games', before: last.game }));
  const { heap, resident } = await server.used(true);
  const moves = [await costOfMoves(server, players, 'live'), await costOfMoves(server, players, 'days')];
  await server.stop();
  const ms = (value) => value.toFixed(0);
  return [
    totals.games,
    ms(median([...starts, server.startMs])),
    (heap / 1e6).toFixed(1),
    ms(resident / 1e6),
    `${ms(median(homes))} (${ms(homes[0])}; ${ms(Math.max(...homes.slice(1)))})`,
    ms(median(pages)),
    ...moves.map(ms),
  ];
}

export async function* run() {
  const database = DATABASE_URL ?? newFile();
  const server = await start(database);
  const players = await Promise.all(
    ['Ana', 'Ben', 'Cy', 'Di'].map((name) => createPlayer(server.url, { name })),
  );
  const model = await gameOf(server, players, ASKED);
  await playOn(model);
  const [{ id }] = await players[0].games();
  for (let game = 0; game < GAMES.underWay; game++)
    closeAll(await gameOf(server, players, { ...ASKED, pace: 'days' }));
  closeAll(model);
  await server.stop();

  yield [
    'Stored games',
    'The player’s',
    'Start, ms',
    'Heap, MB',
    'Resident, MB',
    'Home, ms (first; worst after)',
    'Oldest page, ms',
    'CPU a live move, µs',
    'Over days, µs',
  ];
  yield [GAMES.underWay + 1, ...(await measure(database, players))];
  await query(database, copying(model[0], id, players[0]));
  yield [GAMES.all, ...(await measure(database, players))];
}
