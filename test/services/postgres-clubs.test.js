import { after } from 'node:test';
import { testClubs } from '../server/clubs.js';
import { startServer } from '../server/helpers.js';
import { startPostgres } from './postgres.js';

const postgres = await startPostgres();
const database = await postgres.create();
const servers = await Promise.all([0, 1].map(() => startServer({ database })));
after(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await postgres.remove();
});

testClubs(() => servers);
