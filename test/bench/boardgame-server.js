/** boardgame.io's in-memory server, on loopback, with a game that only counts. */
import boardgame from 'boardgame.io/dist/cjs/server.js';

const game = {
  name: 'count',
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => void G.count++ },
  turn: { minMoves: 1, maxMoves: 1 },
};
const server = boardgame.Server({ games: [game], origins: [] });
// Its own `run` listens on every address.
const { listen } = server.app;
server.app.listen = (port, onListening) => listen.call(server.app, port, '127.0.0.1', onListening);
const { appServer } = await server.run(0);
console.log(`Listening on http://127.0.0.1:${appServer.address().port}`);
