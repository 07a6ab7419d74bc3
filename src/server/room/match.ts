import type { RoomUpdate } from '../../connect/remote/protocol.js';
import { range } from '../../engine/data.js';
import { Game, SAVE_FORMAT } from '../../engine/game.js';
import { migrate } from '../../engine/saves/migrate.js';
import { viewOf, type Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seats.js';
import { readSetup } from '../../engine/setup.js';
import type { Move, View } from '../../engine/view.js';
import type { Cause } from '../../host/protocol.js';
import type { Reviewer } from '../../host/reviewer.js';
import { updateFor } from '../../host/update.js';
import { SPECTATOR, type Viewer } from '../../host/viewer.js';
import { isThirdParty, rulesetNamed } from '../rulesets.js';
import { luckFrom } from '../secrets.js';
import { fromDate } from '../steady-time.js';
import type { Result } from '../stores/store.js';
import { playerIn, seatOf, type MoveEntry, type Seating, type Start } from './entries.js';
import { withinTime } from './time-limit.js';

/** How many of a seat's last moves are known by their ids. An older one is refused as stale, and so is not made twice either. */
const IDS_KEPT = 4;

function resultAt({ phase, state: { scores, winners } }: Position<View>): Result | undefined {
  return phase === 'over' ? { scores, winners } : undefined;
}

/** One game in a room, as its log has it. It holds every secret. */
export class Match {
  readonly ruleset: Ruleset;
  readonly game: Game;
  /** The seats as they were at the start. Once the game is over, the room's may change. */
  readonly seating: Seating;
  /** The index of its first entry, and the version of the rules there. */
  readonly start: number;
  readonly rules: number;
  /** The index of the entry that led to this position, and its time on the steady clock. */
  version: number;
  movedAt: number;
  movesInRound = 0;
  /** Set once a bot has run out of time, so that nobody waits for it again. */
  hasBotHung = false;
  /** Made when it is first asked for. */
  reviewer?: Reviewer<View>;

  readonly #ids: string[][];
  /** The moves that were made for people, by their place in the game. */
  readonly #madeForThem = new Set<number>();
  /** The last move that each seat had no choice in, and the version that it answered. */
  readonly #forced: ({ version: number; move: Move } | undefined)[] = [];
  #previous = -1;
  #cause: Cause<View> = { type: 'start', resumed: false };

  /** `start` has been migrated to today's rules, but for the options that were added since. */
  constructor({ seating, rules, options, script, secret, seed }: Start, index: number, at: number) {
    const ruleset = rulesetNamed(seating.ruleset);
    const migrated = migrate(ruleset, {
      format: SAVE_FORMAT,
      ruleset: ruleset.id,
      rules: ruleset.rules,
      options,
      moves: [],
    });
    const seats = seating.seats.map((sitter): Seat =>
      playerIn(sitter) ? { name: playerIn(sitter)!.name } : sitter!,
    );
    this.ruleset = ruleset;
    const setup = { ...readSetup(ruleset, migrated.options, script), seats };
    this.game = new Game(ruleset, setup, seed, luckFrom(secret));
    this.seating = seating;
    this.start = index;
    this.rules = rules;
    this.version = index;
    this.movedAt = fromDate(at);
    this.#tryViews(this.game.position);
    this.#ids = seats.map(() => []);
  }

  get isOver(): boolean {
    return this.game.position.phase === 'over';
  }

  get result(): Result | undefined {
    return resultAt(this.game.position);
  }

  /** Whether a pass that has to be made is left to the player all the same. */
  get mayBluff(): boolean {
    return !!this.ruleset.pacing.mayBluff?.(this.game.setup.options);
  }

  /**
   * Makes a move on the side, as an entry that cannot be applied would spoil the log for good. Returns the result, if the
   * move ends the game. @throws what the rules throw.
   */
  tryOut(move: Move): Result | undefined {
    const position = this.game.peek(move);
    this.#tryViews(position);
    return resultAt(position);
  }

  apply({ move, by }: MoveEntry, index: number, at: number): void {
    const { game } = this;
    game.play(move);
    const { seat } = game.log[game.length - 1];
    if (typeof by === 'object') this.#ids[by.seat] = [by.id, ...this.#ids[by.seat].slice(0, IDS_KEPT - 1)];
    else if (playerIn(this.seating.seats[seat])) this.#madeForThem.add(game.length - 1);
    if (by === 'forced') this.#forced[seat] = { version: this.version, move };
    this.#cause = { type: 'move', seat, move, ...(by === 'timeout' && { timedOut: true }) };
    this.#previous = this.version;
    this.version = index;
    this.movedAt = fromDate(at);
    this.movesInRound = move.type === 'continue' ? 0 : this.movesInRound + 1;
  }

  /** Whether it was made already: by this very request, or by the server because there was no other. */
  hasMove(seat: number, { id, version, move }: { id: string; version: number; move: Move }): boolean {
    const forced = this.#forced[seat];
    return this.#ids[seat].includes(id) || (forced?.version === version && forced.move.type === move.type);
  }

  /** Whether this seat's player chose that move of the game themselves. */
  isChoiceOf(seat: number, index: number): boolean {
    return this.game.log[index].seat === seat && !this.#madeForThem.has(index);
  }

  viewerOf(id: string): Viewer {
    const seat = seatOf(this.seating, id);
    return seat === null ? SPECTATOR : { seat, actsFor: [seat], mayUndo: false };
  }

  /** It shares its parts with the game, and is only for reading or sending. */
  updateFor(viewer: Viewer): RoomUpdate {
    const { ruleset, game, version } = this;
    const event = { version, cause: this.#cause, game, position: game.position };
    const { cause, view, seats, moves, isForced, can } = withinTime(ruleset, () =>
      updateFor(ruleset, event, viewer, (value) => value),
    );
    view.legalMoves = moves;
    return {
      version,
      previous: this.#previous,
      cause,
      view,
      seats,
      isForced: isForced && !this.mayBluff,
      can: { hint: can.hint && this.seating.rules.settings.hints },
    };
  }

  /** The package's own views are held by its tests. */
  #tryViews(position: Position<View>): void {
    if (!isThirdParty(this.ruleset)) return;
    for (const seat of [null, ...range(position.state.options.players)]) viewOf(this.ruleset, position, seat);
  }
}
