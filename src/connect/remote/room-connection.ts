import { isSettled, type View } from '../../engine/view.js';
import { DONE, refused, type RefusalCode, type Reply } from '../../host/protocol/game.js';
import type { Send, TableMessage, TableRequest, TableUpdate } from '../connection.js';
import { Playback, type PlaybackScreen } from './playback.js';
import type { RoomMessage, RoomErrorCode, RoomUpdate } from '../../host/protocol/room.js';
import type { RoomClient } from './room-client.js';
import type { RoomError } from '../../host/protocol/room-error.js';

const REFUSALS: Partial<Record<RoomErrorCode, RefusalCode>> = {
  stale: 'stale',
  'illegal-move': 'illegal',
  unavailable: 'unavailable',
  unreachable: 'unavailable',
  'too-fast': 'unavailable',
};

interface Screen<V extends View> extends Omit<PlaybackScreen<V>, 'show'> {
  publish(message: TableMessage<V>): void;
  /** The player has asked to play again. */
  onRematch(): void;
}

export function refusalFor({ code }: RoomError): Reply<never> {
  return refused(REFUSALS[code] ?? 'not-allowed');
}

export function forTable<V extends View>(update: RoomUpdate<V>): TableUpdate<V> {
  const { version, cause, view, seats, isForced, can, ending } = update;
  const moves = view.legalMoves as TableUpdate<V>['moves'];
  const shown = isSettled(view) ? { ...view, legalMoves: [] } : view;
  return { version, cause, view: shown, seats, moves, isForced, can, ending, awaitingHandover: false };
}

/** A room's game, in the terms of a table. */
export class RoomConnection<V extends View> {
  /** What the table has of it; nothing where the room has no game. */
  shown?: TableUpdate<V>;
  readonly playback: Playback<V>;

  readonly #client: RoomClient<V>;
  readonly #screen: Screen<V>;

  constructor(client: RoomClient<V>, screen: Screen<V>) {
    this.#client = client;
    this.#screen = screen;
    this.playback = new Playback({
      pace: screen.pace,
      holdFor: screen.holdFor,
      show: (update, isBehind) => {
        this.shown = update;
        screen.publish({ type: 'update', update, isBehind });
      },
    });
  }

  hear({ update, missed = [] }: RoomMessage<V>): void {
    for (const each of missed) this.playback.add(forTable(each), true);
    if (update === null) this.clear();
    else if (update) this.playback.add(forTable(update));
  }

  clear(): void {
    this.playback.clear();
    this.shown = undefined;
  }

  readonly send = ((request: TableRequest<V>) => this.#handle(request).catch(refusalFor)) as Send<V>;

  async #handle(request: TableRequest<V>): Promise<Reply> {
    switch (request.type) {
      case 'move':
        // Somebody else may have started the next round already.
        if (request.move.type === 'continue' && this.playback.release()) return DONE;
        await this.#client.play(request.move, request.version);
        return DONE;
      case 'hint':
      case 'review':
      case 'judge':
        return { ok: true, answer: await this.#client.ask(request) };
      case 'rematch':
        if (!this.playback.release()) this.#screen.onRematch();
        return DONE;
      default:
        return refused('not-allowed');
    }
  }
}
