import { setImmediate as nextTask } from 'node:timers/promises';
import { LocalConnection } from '../../src/connect/local/local-connection.js';
import { Host } from '../../src/host/host.js';
import { updateFor } from '../../src/host/update.js';

export const NORMAL = { factor: 1, isPaused: false, isTimed: true };

/** A clock that moves only when it is told to. */
export class TestClock {
  #now = 0;
  #timers = new Set();

  now = () => this.#now;

  wait = (ms, signal) =>
    new Promise((resolve) => {
      const timer = { at: this.#now + Math.max(0, ms), resolve };
      this.#timers.add(timer);
      signal.addEventListener('abort', () => this.#timers.delete(timer));
    });

  get isIdle() {
    return this.#timers.size === 0;
  }

  /** Runs the next timer if it is due by `until`, and returns whether there was one. */
  async step(until = Infinity) {
    const [timer] = [...this.#timers].sort((a, b) => a.at - b.at);
    if (!timer || timer.at > until) return false;
    this.#timers.delete(timer);
    this.#now = timer.at;
    timer.resolve();
    await nextTask();
    return true;
  }

  /** With no `ms`, until nothing is waiting. */
  async pass(ms = Infinity) {
    const until = this.#now + ms;
    while (await this.step(until));
    if (ms < Infinity) this.#now = until;
  }
}

export const viewerOf = (seat) => ({ seat, actsFor: seat === null ? [] : [seat], mayUndo: seat !== null });

/** A page's host with `game` under way. Each seat gets its own updates, and sends its own requests. */
export function hosted(ruleset, game, pace = NORMAL) {
  const room = { clock: new TestClock(), game, events: [], failures: 0 };
  const host = new Host(ruleset, {
    clock: room.clock,
    onEvent: (event) => room.events.push(event),
    onSolverFailure: () => room.failures++,
    onFault: () => room.failures++,
  });
  room.update = (seat) => updateFor(room.events.at(-1), viewerOf(seat));
  room.send = (seat, request, signal) =>
    host.handle({ version: room.events.at(-1).version, ...request }, viewerOf(seat), signal);
  room.setPace = (changes) => room.send(null, { type: 'pace', pace: { ...pace, ...changes } });
  host.start(game, false);
  room.setPace({});
  return room;
}

/**
 * Storage as tabs have it: each has a copy, and hears of the others' writes only at `deliver`. As in Chromium, a tab
 * ignores what was written before its own last write, so all end up with the same.
 */
export function sharedStorage(contents = {}) {
  const writes = [];
  const tabs = [];
  return {
    contents,
    writes,
    openTab() {
      const tab = { copy: { ...contents }, heard: writes.length, listeners: new Set() };
      tabs.push(tab);
      return {
        keys: () => Object.keys(tab.copy),
        get: (key) => tab.copy[key] ?? null,
        set(key, text) {
          tab.copy[key] = text;
          contents[key] = text;
          writes.push({ tab, key, text });
        },
        watch(listener) {
          tab.listeners.add(listener);
          return () => tab.listeners.delete(listener);
        },
      };
    },
    /** Hands each tab up to `most` writes, and any that these lead to. */
    deliver(most = Infinity) {
      for (let round = 0; round < most && tabs.some(({ heard }) => heard < writes.length); round++) {
        if (round > 10_000) throw new Error('The tabs keep answering each other.');
        for (const tab of tabs.filter(({ heard }) => heard < writes.length)) {
          const { key, text } = writes[tab.heard++];
          const isOverwritten = writes
            .slice(tab.heard - 1)
            .some((write) => write.tab === tab && write.key === key);
          if (isOverwritten) continue;
          tab.copy[key] = text;
          tab.listeners.forEach((listener) => listener());
        }
      }
    },
  };
}

/** A local connection as a tag has it, with all that it has said. */
export function local(ruleset, { seed, script, storageKey, ...options } = {}, storage = sharedStorage()) {
  const clock = new TestClock();
  const connection = new LocalConnection(ruleset, clock, storage.openTab());
  const messages = [];
  connection.subscribe((message) => messages.push(message));
  connection.watchStorage();
  connection.configure({ options, seed, script, storageKey });
  const ofType = (type) => messages.filter((message) => message.type === type);
  const table = {
    clock,
    connection,
    ofType,
    get game() {
      return connection.game;
    },
    get update() {
      return ofType('update').at(-1)?.update;
    },
    causes: (type) =>
      ofType('update').flatMap(({ update: { cause } }) => (cause.type === type ? [cause] : [])),
    send: (request) => connection.send({ version: table.update?.version, ...request }),
    playFirst: () => table.game.play(table.game.legalMoves()[0]),
  };
  table.send({ type: 'pace', pace: NORMAL });
  return table;
}

export const deals = (...hands) => ({ deals: [{ hands: hands.map((hand) => hand.split(' ')) }] });
