import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The network between a client and a server on loopback, for the length of a test, with ways to spoil it. */
export async function startRelay({ port }, t) {
  const sockets = new Set();
  const relay = {
    connections: 0,
    /** While this is set, what the server sends is lost. */
    isDeaf: false,
    /** Is handed the start of each connection. */
    refuses: () => false,
    cut() {
      relay.isDeaf = false;
      for (const socket of sockets) socket.destroy();
    },
  };
  const listener = createServer((client) => {
    relay.connections++;
    sockets.add(client.on('error', () => undefined));
    client.once('data', (head) => {
      if (relay.refuses(String(head))) return client.destroy();
      const server = connect(port, '127.0.0.1').on('error', () => undefined);
      server.write(head);
      client.pipe(server);
      server.on('data', (data) => relay.isDeaf || client.write(data));
      server.on('close', () => client.end());
      client.on('close', () => server.end());
    });
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  t.after(() => {
    listener.close();
    relay.cut();
  });
  return Object.assign(relay, { url: `http://127.0.0.1:${listener.address().port}` });
}
