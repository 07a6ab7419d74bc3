import type { View } from '../engine/view.js';
import type { Connection, Send, TableMessage } from './connection.js';
import type { LocalConnection } from './local/local-connection.js';

/** Leads a table to the page's own game, or to a room. Meanwhile the page's game waits, as it was. */
export class ConnectionSwitch<V extends View> implements Connection<V> {
  /** Set while the table is in a room, or on its way to one. */
  room?: Send<V>;

  readonly #local: LocalConnection<V>;
  readonly #listeners = new Set<(message: TableMessage<V>) => void>();

  constructor(local: LocalConnection<V>) {
    this.#local = local;
    local.subscribe((message) => {
      if (!this.room || message.type === 'error' || message.type === 'preferences') this.publish(message);
    });
  }

  subscribe(listener: (message: TableMessage<V>) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  readonly send: Send<V> = (request, signal) => {
    const isForPage = request.type === 'pace' || request.type === 'prefer';
    return this.room && !isForPage ? this.room(request, signal) : this.#local.send(request, signal);
  };

  /** Without a room, back to the page's own game. */
  leadTo(room?: Send<V>): void {
    if (room === this.room) return;
    this.room = room;
    this.#local.standBy(!!room);
  }

  publish(message: TableMessage<V>): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}
