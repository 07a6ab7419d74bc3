import { createRoom, joinRoom } from 'pipworks/client';
import { picker, until } from './helpers.js';

export const DAY_MS = 86_400_000;

/** A started game, with each of `players` in a seat by way of the next of `servers`. */
export async function gameOf(servers, players, given = {}) {
  const urls = [servers].flat().map(({ url }) => url);
  const asked = { ruleset: 'dominoes', options: { rounds: 1 }, speed: 'instant', ...given };
  const rooms = [await createRoom(urls[0], { ...asked, player: players[0] })];
  for (const player of players.slice(1))
    rooms.push(await joinRoom(urls[rooms.length % urls.length], rooms[0].code, { player }));
  await rooms[0].start();
  await until(() => rooms.every(({ view }) => view));
  return rooms;
}

const isInStep = (rooms) =>
  new Set(rooms.map(({ view }) => `${view.round} ${view.history.length} ${view.phase}`)).size === 1;
const hasChoice = ({ view: { legalMoves } }) =>
  legalMoves.length > 1 || (legalMoves[0] && legalMoves[0].type !== 'pass');

/** Waits for somebody to have a move that the server will not make, and returns their room; nothing once it is over. */
export async function waitedFor(rooms) {
  await until(() => isInStep(rooms) && (rooms.some(hasChoice) || rooms[0].view.phase === 'over'), 'a turn');
  return rooms.find(hasChoice);
}

export async function playOn(rooms, isDone = () => false, pick = picker(3)) {
  for (let room; (room = await waitedFor(rooms)) && !isDone(room);)
    await room.play(pick(room.view.legalMoves)).catch((error) => {
      if (error.code !== 'stale') throw error;
    });
}

/** Makes every stored time so much older, as if it had passed. */
export const passTime = (kind, database, ms) =>
  kind.query(
    database,
    `UPDATE pipworks_entries SET at = at - ${ms}; UPDATE pipworks_games SET due_at = due_at - ${ms};
    UPDATE pipworks_notices SET due_at = due_at - ${ms};
    UPDATE pipworks_players SET link_until = link_until - ${ms}, forgotten_at = forgotten_at - ${ms}`,
  );

const TABLES = 'rooms entries games seats players devices sittings notices keys'.split(' ');

/** All that a database holds, as text. */
export async function dumpOf(kind, database) {
  const tables = [];
  for (const table of TABLES) tables.push(await kind.query(database, `SELECT * FROM pipworks_${table}`));
  return JSON.stringify(tables);
}
