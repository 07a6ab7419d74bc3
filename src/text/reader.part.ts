export { readPlayers } from './players.js';
export { readLeniently, readSetup } from './setup.js';
