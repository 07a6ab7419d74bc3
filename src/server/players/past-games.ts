import type { SavedGame } from '../../engine/game.js';
import type { Question } from '../../host/protocol/game.js';
import type { AnswerOf } from '../../host/protocol/player.js';
import { ifRefused, RoomError } from '../../host/protocol/room-error.js';
import { answer } from '../room/answer.js';
import { playerIn } from '../room/entries.js';
import type { Match } from '../room/match.js';
import { RoomState } from '../room/room-state.js';
import type { ServerContext } from '../rooms.js';
import { isThirdParty } from '../rulesets.js';
import type { SeatedGame } from '../stores/game-store.js';
import { summaryOf } from './game-list.js';
import { recordOf } from './record.js';

/** A review asks for each step in turn, so the games that were last looked at stay replayed for a while. */
const KEPT = { games: 50, ms: 60_000 };
const EXPORTED_AT_ONCE = 10;

interface Replayed {
  state: RoomState;
  /** The state has none if the game was given up. */
  match: Match;
}

/** Finished games, for those who played them. */
export class PastGames {
  readonly #context: ServerContext;
  readonly #kept = new Map<string, Replayed>();

  constructor(context: ServerContext) {
    this.#context = context;
  }

  async record(player: string, id: string): Promise<SavedGame> {
    return this.#recordOf(await this.#find(player, id));
  }

  async export(player: string, before?: string): Promise<AnswerOf<'export'>> {
    const exported: AnswerOf<'export'> = [];
    for (const game of await this.#context.store.games.of(player, { before, limit: EXPORTED_AT_ONCE })) {
      const summary = await summaryOf(this.#context, game);
      const record = summary?.endedAt && (await this.#recordOf(game).catch(ifRefused));
      if (summary) exported.push({ ...summary, ...(record && { record }) });
    }
    return exported;
  }

  async recall(player: string, id: string): Promise<AnswerOf<'recall'>> {
    const game = await this.#find(player, id);
    const { state, holder } = await this.#forReview(game);
    if (!state.match) throw new RoomError('no-game', 'It was not played out.');
    return { game: (await summaryOf(this.#context, game))!, update: state.match.updateFor(holder) };
  }

  async ask(player: string, id: string, question: Question): Promise<unknown> {
    const { state, holder } = await this.#forReview(await this.#find(player, id));
    return answer({ state }, holder, question, this.#context.botWorker);
  }

  async #find(player: string, id: string): Promise<SeatedGame> {
    const [game] = await this.#context.store.games.of(player, { id: id.toLowerCase(), limit: 1 });
    if (!game) throw new RoomError('no-game');
    if (game.endedAt === null) throw new RoomError('not-allowed', 'The game is still on.');
    return game;
  }

  async #replay(game: SeatedGame): Promise<Replayed> {
    const { store, clock } = this.#context;
    let match!: Match;
    const state = await RoomState.read(await store.logs.readGame(game), clock, (each) => {
      match = each;
    });
    return { state, match };
  }

  async #recordOf(game: SeatedGame): Promise<SavedGame> {
    const { match } = await this.#replay(game);
    // Its moves and its luck may hold any secret.
    if (isThirdParty(match.ruleset))
      throw new RoomError('not-allowed', 'A game made with the kit has no record.');
    return recordOf(match, game.seat);
  }

  /** A game is kept under its first entry, which changes when one of its players is forgotten. */
  async #forReview(game: SeatedGame): Promise<{ state: RoomState; holder: string }> {
    const key = game.id + game.firstEntry;
    if (!this.#kept.has(key)) {
      const replayed = await this.#replay(game);
      if (this.#kept.size >= KEPT.games) this.#kept.delete(this.#kept.keys().next().value!);
      this.#kept.set(key, replayed);
      setTimeout(() => this.#kept.delete(key), KEPT.ms).unref();
    }
    const { state, match } = this.#kept.get(key)!;
    return { state, holder: playerIn(match.seating.seats[game.seat])!.id };
  }
}
