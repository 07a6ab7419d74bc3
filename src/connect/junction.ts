import type { View } from '../engine/view.js';
import type { Pace } from '../host/protocol.js';
import type { Connection, Send, TableMessage } from './connection.js';

/** Leads a table to the page's own game, or to a room. Meanwhile the page's game waits, as it was. */
export class Junction<V extends View> implements Connection<V> {
  /** Set while the table is in a room, or on its way to one. */
  room?: Send<V>;

  readonly #local: Connection<V>;
  readonly #listeners = new Set<(message: TableMessage<V>) => void>();
  /** The last that the page's own game has said of each kind. */
  readonly #kept: { [Type in TableMessage<V>['type']]?: TableMessage<V> & { type: Type } } = {};
  #pace?: Pace;

  constructor(local: Connection<V>) {
    this.#local = local;
    local.subscribe((message) => {
      Object.assign(this.#kept, { [message.type]: message });
      if (!this.room || message.type === 'error' || message.type === 'preferences') this.publish(message);
    });
  }

  subscribe(listener: (message: TableMessage<V>) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  readonly send: Send<V> = (request, signal) => {
    const isOfPage = request.type === 'pace' || request.type === 'prefer';
    if (this.room && !isOfPage) return this.room(request, signal);
    if (!('pace' in request)) return this.#local.send(request, signal);
    const { pace } = request as { pace: Pace };
    this.#pace = pace;
    return this.#local.send({ ...request, pace: { ...pace, isPaused: pace.isPaused || !!this.room } });
  };

  /** Without a room, back to the page's own game. */
  leadTo(room?: Send<V>): void {
    const { hold, update } = this.#kept;
    if (room === this.room) return;
    this.room = room;
    this.publish((!room && hold) || { type: 'hold' });
    if (!room && update)
      this.publish({ ...update, update: { ...update.update, cause: { type: 'start', resumed: true } } });
    if (this.#pace) void this.send({ type: 'pace', pace: this.#pace });
  }

  publish(message: TableMessage<V>): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}
