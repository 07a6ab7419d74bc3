import type { TableRequest, TableUpdate } from '../../../connect/connection.js';
import type { LocalConnection } from '../../../connect/local/local-connection.js';
import type { Study } from '../../../connect/local/study.js';
import type { MoveOf, View } from '../../../engine/view.js';
import { SPECTATOR } from '../../../host/permissions.js';
import { DONE, refused, type Reply } from '../../../host/protocol/game.js';

interface Director<V extends View> {
  shown(): Pick<TableUpdate<V>, 'view' | 'seats' | 'moves'> & { mayUndo?: boolean };
  /** Returns whether the move has led to another position. */
  onMove(move: MoveOf<V>): boolean;
  onUndo?(): void;
}

/** Puts views on the table that no whole game stands behind, as the other hands are unknown. The table's own game stays as it was dealt. */
export class Stage<V extends View> implements Study<V> {
  readonly #local: LocalConnection<V>;
  readonly #director: Director<V>;
  #last?: TableUpdate<V>;
  #changes = 0;

  constructor(local: LocalConnection<V>, director: Director<V>) {
    this.#local = local;
    this.#director = director;
  }

  /** Tells the table that what is `shown` has changed, and why. */
  show(cause: TableUpdate<V>['cause']): void {
    this.#changes++;
    this.#local.publish({ type: 'update', update: this.adjust({ ...this.#last!, cause }) });
  }

  viewerOf(): ReturnType<Study<V>['viewerOf']> {
    return { ...SPECTATOR, awaitingHandover: false };
  }

  handle(request: TableRequest<V>): Promise<Reply> | undefined {
    if (request.type === 'move')
      return Promise.resolve(this.#director.onMove(request.move) ? DONE : refused('illegal'));
    if (request.type !== 'undo') return undefined;
    this.#director.onUndo?.();
    return Promise.resolve(DONE);
  }

  adjust(update: TableUpdate<V>): TableUpdate<V> {
    const { mayUndo, ...shown } = this.#director.shown();
    this.#last = update;
    const version = update.version + this.#changes;
    return {
      ...update,
      ...shown,
      version,
      can: { hint: false, undo: mayUndo },
      isForced: false,
      isStudy: true,
    };
  }
}
