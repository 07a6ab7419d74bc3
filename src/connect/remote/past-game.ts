import type { View } from '../../engine/view.js';
import { DONE, refused, type Reply } from '../../host/protocol/game.js';
import type { AnswerOf, GameSummary } from '../../host/protocol/player.js';
import type { Send, TableRequest, TableUpdate } from '../connection.js';
import type { PlayerClient } from './player-client.js';
import { forTable, refusalFor } from './room-connection.js';

/** One of a player's finished games, in the terms of a table: its last position, and its review. */
export class PastGame {
  readonly game: GameSummary;
  readonly update: TableUpdate<View>;

  readonly #client: PlayerClient;
  readonly #onRematch: () => void;

  constructor(client: PlayerClient, { game, update }: AnswerOf<'recall'>, onRematch: () => void) {
    this.game = game;
    this.update = { ...forTable(update), cause: { type: 'start', resumed: true } };
    this.#client = client;
    this.#onRematch = onRematch;
  }

  readonly send = ((request: TableRequest<View>) => this.#handle(request).catch(refusalFor)) as Send<View>;

  async #handle(request: TableRequest<View>): Promise<Reply> {
    if (request.type === 'review' || request.type === 'judge')
      return { ok: true, answer: await this.#client.call('ask', { game: this.game.id, question: request }) };
    if (request.type !== 'rematch') return refused('not-allowed');
    this.#onRematch();
    return DONE;
  }
}
