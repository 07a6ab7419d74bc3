import { Playback } from '../../dist/connect/remote/playback.js';
import { PACE } from '../../dist/host/protocol/speed.js';

/** Stands in for a network: every message, both ways, is copied as JSON, held up, and let go in a bunch, in order. */
export function slowConnection(connection, longestMs, speedOf) {
  let turn = 0;
  const stats = { longestBunch: 0, isHeld: false, onTheirWay: 0 };

  function wire() {
    const waiting = [];
    const flush = () => {
      if (stats.isHeld) return setTimeout(flush, 10);
      stats.longestBunch = Math.max(stats.longestBunch, waiting.length);
      for (const deliver of waiting.splice(0)) deliver();
    };
    return (message, receive) => {
      const text = JSON.stringify(message);
      stats.onTheirWay++;
      waiting.push(async () => {
        await receive(JSON.parse(text));
        stats.onTheirWay--;
      });
      if (waiting.length === 1) setTimeout(flush, [0.3, 1, 0.05, 0.6][turn++ % 4] * longestMs);
    };
  }

  const [up, down] = [wire(), wire()];
  const listeners = [];
  const publish = (message) => listeners.forEach((listener) => listener(message));
  const show = (update, isBehind) => publish({ type: 'update', update, isBehind });
  const playback = new Playback({
    holdFor: () => 0,
    show,
    pace: () => PACE[speedOf()],
  });
  const receive = (message) => (message.type === 'update' ? playback.add(message.update) : publish(message));
  connection.subscribe((message) => down(message, receive));
  return {
    stats,
    subscribe: (listener) => listeners.push(listener),
    send: (request) =>
      new Promise((resolve) => up(request, async (copy) => down(await connection.send(copy), resolve))),
  };
}
