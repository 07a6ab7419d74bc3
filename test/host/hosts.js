/** A page's host and a server's room behind one interface, each in this process and on a clock that the test moves. */
import { judgeMove } from '../../src/engine/review/judge.js';
import { chooseMove, analyse, createGame } from '../../src/headless.js';
import { USUAL_LIMITS } from '../../src/server/limits.js';
import { answer } from '../../src/server/room/answer.js';
import { decide } from '../../src/server/room/decide.js';
import { Room } from '../../src/server/room/room.js';
import { addGamesOf } from '../../src/server/rulesets.js';
import { hosted, TestClock } from './helpers.js';

await addGamesOf(new URL('./copies.js', import.meta.url).href);

export const page = {
  name: 'a page',
  latencyMs: 0,
  async open(ruleset, options, script, { isTimed = false } = {}) {
    const game = createGame(ruleset, options, { seed: 1, script });
    const { clock, update, send, setPace } = hosted(ruleset, game, { factor: 1, isPaused: false, isTimed });
    return {
      clock,
      game,
      update,
      send,
      timeGiven: () => update(null).deadline?.ms,
      setPaused: (isPaused) => setPace({ isPaused }),
    };
  },
};

function storeOf(start) {
  const rows = [{ index: 1, at: 0, text: JSON.stringify(start) }];
  const append = async (_code, row) => rows.push(row) > 0;
  return { logs: { readLatest: async () => ({ from: 1, rows, game: 'game' }), append } };
}

/** A connection, with the last of each thing that it was told. Its token is its seat's number. */
function memberOf(seat) {
  const tell = (message) => Object.assign(member, JSON.parse(JSON.stringify(message)));
  const member = { id: `token ${seat}`, tell, drop() {} };
  return member;
}

export const room = {
  name: 'a room',
  latencyMs: 2000,
  async open(ruleset, given, script, { isTimed = false } = {}) {
    const { options, seats } = createGame(ruleset, given).save();
    const seating = {
      ruleset: ruleset.id,
      rules: { options: {}, settings: { clock: isTimed ? 60 : 0, hints: true, speed: 'normal' } },
      seats: seats.map((each, seat) => (each.bot ? each : { ...each, id: `token ${seat}` })),
    };
    const start = { type: 'start', seating, rules: ruleset.rules, options, script, secret: 's', seed: '1' };
    const clock = new TestClock();
    const botWorker = {
      choose: (_id, view, bot, signal) => chooseMove(ruleset, view, { ...bot, signal }),
      judge: (_id, view, move) => judgeMove(ruleset, view, move),
      analyse: (_id, view) => analyse(ruleset, view),
    };
    const services = {
      store: storeOf(start),
      clock: { now: clock.now, date: clock.now, wait: clock.wait },
      botWorker,
      limits: { ...USUAL_LIMITS, 'away-seconds': 0 },
      metrics: { count() {} },
      announce() {},
    };
    const room = new Room('CODE', services, 0);
    await room.refresh();
    const members = new Map([null, ...seats.keys()].map((seat) => [seat, memberOf(seat)]));
    const players = [...seats.keys()].filter((seat) => !seats[seat].bot).map((seat) => members.get(seat));
    for (const member of [members.get(null), ...players]) room.join(member);

    let requests = 0;
    async function send(seat, given) {
      const { id } = members.get(seat);
      const request = { id: String(requests++), version: members.get(null).update.version, ...given };
      try {
        if (request.type !== 'move') return { ok: true, answer: await answer(room, id, request, botWorker) };
        await room.commit(() => decide(room, id, request));
        return { ok: true, answer: null };
      } catch ({ code }) {
        return { ok: false, code: code === 'illegal-move' ? 'illegal' : code };
      }
    }
    return {
      clock,
      game: room.state.match.game,
      update: (seat) => ({ ...members.get(seat).update, moves: members.get(seat).update.view.legalMoves }),
      send,
      timeGiven: () => members.get(null).clock?.given,
      setPaused: (isPaused) =>
        players.forEach((member) => (isPaused ? room.leave(member) : room.join(member))),
    };
  },
};
