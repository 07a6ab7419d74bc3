import type { View } from '../engine/view.js';
import type { Connection, Send, TableMessage } from './connection.js';
import { Emitter } from './emitter.js';
import type { LocalConnection } from './local/local-connection.js';

/** Leads a table to the page's own game, or to a room. Meanwhile the page's game waits, as it was. */
export class ConnectionSwitch<V extends View> extends Emitter<TableMessage<V>> implements Connection<V> {
  /** Set while the table is in a room, or on its way to one. */
  room?: Send<V>;

  readonly #local: LocalConnection<V>;

  constructor(local: LocalConnection<V>) {
    super();
    this.#local = local;
    local.subscribe((message) => {
      if (!this.room || message.type === 'error' || message.type === 'preferences') this.publish(message);
    });
  }

  readonly send: Send<V> = (request, signal) => {
    const isForPage = request.type === 'pace' || request.type === 'prefer';
    const send = (!isForPage && this.room) || this.#local.send;
    return send(request, signal);
  };

  /** Without a room, back to the page's own game. */
  leadTo(room?: Send<V>): void {
    if (room === this.room) return;
    this.room = room;
    this.#local.setInRoom(!!room);
  }
}
