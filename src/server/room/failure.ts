import { RoomError } from '../../host/protocol/room-error.js';

/** Why a room cannot go on. Its members are told the message, so that holds nothing of the game; `cause` is for the log. */
export class RoomFailure extends RoomError {
  constructor(code: 'damaged' | 'game-missing' | 'rules-failed', detail?: string, cause?: unknown) {
    super(code, detail);
    this.cause = cause;
  }
}
