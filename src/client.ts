/** `pipworks/client`: players and their seats in rooms, for Node and for pages. All that is exported here is a promise to keep. */
export { createPlayer, signIn } from './connect/remote/player.js';
export { createRoom, joinRoom } from './connect/remote/room.js';
export { RoomError } from './host/protocol/room-error.js';

export type { Player } from './connect/remote/player.js';
export type { Room } from './connect/remote/room.js';
export type { GameSummary } from './host/protocol/player.js';
