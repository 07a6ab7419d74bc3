/** `pipworks/client`: a seat in a room, for Node and for pages. All that is exported here is a promise to keep. */
export { createRoom, joinRoom } from './connect/remote/room.js';
export { RoomError } from './host/protocol/room-error.js';

export type { Room } from './connect/remote/room.js';
