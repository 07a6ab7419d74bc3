import { after } from 'node:test';
import { testCrashes } from '../server/crashes.js';
import { testPlayers } from '../server/players.js';
import { startPostgres } from './postgres.js';

const postgres = await startPostgres();
after(() => postgres.remove());

testPlayers(postgres);
testCrashes(postgres, 0);
