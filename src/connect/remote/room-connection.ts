import { isSettled, type View } from '../../engine/view.js';
import { DONE, refused, type RefusalCode, type Reply } from '../../host/protocol/game.js';
import type { Send, TableMessage, TableRequest, TableUpdate } from '../connection.js';
import { Playback } from './playback.js';
import type { RoomMessage, RoomErrorCode, RoomUpdate } from '../../host/protocol/room.js';
import type { RoomClient } from './room-client.js';
import type { RoomError } from '../../host/protocol/room-error.js';

const REFUSALS: Partial<Record<RoomErrorCode, RefusalCode>> = {
  stale: 'stale',
  'illegal-move': 'illegal',
  unavailable: 'unavailable',
  'too-fast': 'unavailable',
};

interface Screen<V extends View> {
  publish(message: TableMessage<V>): void;
  /** What pauses are multiplied by. */
  pace(): number;
  /** The player has asked to play again. */
  onRematch(): void;
}

function forTable<V extends View>({
  version,
  cause,
  view,
  seats,
  isForced,
  can,
}: RoomUpdate<V>): TableUpdate<V> {
  const moves = view.legalMoves as TableUpdate<V>['moves'];
  const shown = isSettled(view) ? { ...view, legalMoves: [] } : view;
  return { version, cause, view: shown, seats, moves, isForced, can, awaitingHandover: false };
}

/** A room's game, in the terms of a table. */
export class RoomConnection<V extends View> {
  /** What the table has of it; nothing where the room has no game. */
  shown?: TableUpdate<V>;

  readonly #client: RoomClient<V>;
  readonly #screen: Screen<V>;
  readonly #playback: Playback<V>;

  constructor(client: RoomClient<V>, screen: Screen<V>) {
    this.#client = client;
    this.#screen = screen;
    this.#playback = new Playback({
      pace: screen.pace,
      show: (update, isBehind) => {
        this.shown = update;
        screen.publish({ type: 'update', update, isBehind });
      },
    });
  }

  hear({ update }: RoomMessage<V>): void {
    if (update === null) this.clear();
    else if (update) this.#playback.add(forTable(update));
  }

  clear(): void {
    this.#playback.clear();
    this.shown = undefined;
  }

  readonly send = ((request: TableRequest<V>) =>
    this.#handle(request).catch(({ code }: RoomError) =>
      refused(REFUSALS[code] ?? 'not-allowed'),
    )) as Send<V>;

  async #handle(request: TableRequest<V>): Promise<Reply> {
    switch (request.type) {
      case 'move':
        // Somebody else may have started the next round already.
        if (request.move.type === 'continue' && this.#playback.release()) return DONE;
        await this.#client.play(request.move, request.version);
        return DONE;
      case 'hint':
      case 'review':
      case 'judge':
        return { ok: true, answer: await this.#client.ask(request) };
      case 'rematch':
        this.#screen.onRematch();
        return DONE;
      default:
        return refused('not-allowed');
    }
  }
}
