import type { Position } from '../../engine/position.js';
import type { View } from '../../engine/view.js';
import type { Reply } from '../../host/protocol/game.js';
import type { Viewer } from '../../host/permissions.js';
import type { TableRequest, TableUpdate } from '../connection.js';

/** A replay or a puzzle. It runs its game in place of the bots and the shared screen. */
export interface Study<V extends View> {
  viewerOf(position: Position<V>): Viewer & { awaitingHandover: false };
  /** `undefined` leaves the request to the host. */
  handle(request: TableRequest<V>): Promise<Reply> | undefined;
  adjust(update: TableUpdate<V>): TableUpdate<V>;
}
