import type { Refusal } from './game.js';
import type { RoomErrorCode } from './room.js';

const REASONS: Record<RoomErrorCode, string> = {
  'bad-request': 'The server cannot read that request.',
  'bad-setup': 'That game cannot be set up.',
  'bad-name': 'A name has 1 to 60 characters, and is not "You".',
  'bad-token': 'That token has no seat in this room.',
  'bad-secret': 'That secret is no player’s. The device was removed, or the player forgotten.',
  'bad-code': 'That code is wrong, used or too old.',
  'no-club': 'There is no such club. The code is wrong, or its organiser has stopped sharing it.',
  'no-game': 'The player has no such game.',
  'no-room': 'There is no such room. The code is wrong, or the room has expired.',
  'other-game': 'That room is for another game.',
  'other-version': 'The server and this client are of releases that cannot play together.',
  origin: 'The server does not accept this page.',
  'seat-taken': 'That seat is not free.',
  started: 'The game has started.',
  'not-allowed': 'This seat may not do that now.',
  stale: 'The game has moved on.',
  'illegal-move': 'That move cannot be made.',
  'too-large': 'The request is longer than 4,096 characters, or for a club 1,000,000.',
  'too-fast': 'Too many requests. Wait a moment.',
  'too-long': 'The round, or the changing of seats, has gone on longer than this server allows.',
  'too-many-rooms': 'The server will open no more rooms for now.',
  'too-many-connections': 'The server or the room is full.',
  damaged: 'The room is closed, as its record is damaged.',
  'game-missing': 'The room is closed, as the server does not have its game.',
  'rules-failed': 'The game’s rules have failed on the server.',
  unavailable: 'The server cannot do that just now.',
  unreachable: 'The server cannot be reached.',
  closed: 'This connection is closed.',
};

/** Whether the room itself cannot go on, until whoever runs the server mends that. */
export function isRoomClosed({ code }: RoomError): boolean {
  return code === 'damaged' || code === 'game-missing' || code === 'rules-failed';
}

/** A refusal. Its `code` stays as it is from one release to the next. */
export class RoomError extends Error {
  override name = 'RoomError';

  constructor(
    readonly code: RoomErrorCode,
    /** @internal */
    readonly detail?: string,
  ) {
    super(detail ? `${REASONS[code]} ${detail}` : REASONS[code]);
  }
}

/** For `catch`: a refusal comes to nothing, and any other error is thrown on. */
export function ifRefused(error: unknown): undefined {
  if (!(error instanceof RoomError)) throw error;
}

export function roomErrorOf(refusal: Refusal): RoomError {
  return new RoomError(refusal === 'illegal' ? 'illegal-move' : refusal);
}
