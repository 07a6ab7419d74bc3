import { range } from '../../engine/data.js';
import { Game, SAVE_FORMAT } from '../../engine/game.js';
import { viewOf, type Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { migrate } from '../../engine/saves/migrate.js';
import type { Seat } from '../../engine/seats.js';
import { readSetup } from '../../text/setup.js';
import type { Move, View } from '../../engine/view.js';
import { SPECTATOR, type Viewer } from '../../host/permissions.js';
import type { MoveRequest } from '../../host/protocol/game.js';
import type { RoomUpdate } from '../../host/protocol/room.js';
import { apply, type HostState } from '../../host/state.js';
import { updateFor } from '../../host/update.js';
import { isoOf } from '../clock.js';
import { isThirdParty, rulesetNamed } from '../rulesets.js';
import { luckFrom } from '../secrets.js';
import type { Result, SeatHolder } from '../stores/effects.js';
import { playerIn, seatOf, type MoveEntry, type Seating, type Start } from './entries.js';
import { withinTime } from './time-limit.js';

/** How many of a seat's last moves are known by their ids. An older one is refused as stale, and so is not made twice either. */
const IDS_KEPT = 4;

export function resultAt({ phase, state: { scores, winners } }: Position<View>): Result | undefined {
  return phase === 'over' ? { scores, winners } : undefined;
}

/** The same rules, but a person's only move is left to them like any other. */
export function withoutForcedMoves(ruleset: Ruleset): Ruleset {
  return { ...ruleset, pacing: { ...ruleset.pacing, forced: [] } };
}

/** One game in a room: the core's state, and what only a room has to remember of its moves. */
export class Match {
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly game: Game;
  /** The seats as they were at the start. Once the game is over, the room's may change. */
  readonly seating: Seating;
  /** The index of its first entry, and the version of the rules there. */
  readonly start: number;
  readonly rules: number;
  /** Its version is the index of the entry that led to it. */
  state: HostState<View>;
  movesInRound = 0;
  /** For each seat, the version that its player's last move led to. */
  readonly lastMovedAt: (number | undefined)[] = [];
  /** Set once a bot has run out of time, so that nobody waits for it again. */
  hasBotHung = false;
  hasBotMoved = false;

  readonly #ids: string[][];
  /** The moves that were made for people, by their place in the game. */
  readonly #madeForThem = new Set<number>();
  /** The last move that each seat had no choice in, and the version that it answered. */
  readonly #forced: ({ version: number; move: Move } | undefined)[] = [];
  #previous = -1;
  /** The version at which the server last started the next round by itself. */
  #continued?: number;
  #endedAt?: number;

  /** `start` has been migrated to today's rules, but for the options that were added since. */
  constructor({ id, seating, rules, options, script, secret, seed }: Start, index: number) {
    const ruleset = rulesetNamed(seating.ruleset);
    const migrated = migrate(ruleset, {
      format: SAVE_FORMAT,
      ruleset: ruleset.id,
      rules: ruleset.rules,
      options,
      moves: [],
    });
    const seats = seating.seats.map((occupant): Seat =>
      playerIn(occupant) ? { name: playerIn(occupant)!.name } : occupant!,
    );
    this.id = id!;
    this.ruleset = ruleset;
    const setup = { ...readSetup(ruleset, migrated.options, script), seats };
    this.game = new Game(ruleset, setup, seed, luckFrom(secret));
    this.seating = seating;
    this.start = index;
    this.rules = rules;
    this.state = {
      // The timing of a move that could be a bluff would give it away.
      ruleset: ruleset.pacing.mayBluff?.(setup.options) ? withoutForcedMoves(ruleset) : ruleset,
      game: this.game,
      seats,
      position: this.game.position,
      version: index,
      cause: { type: 'start', resumed: false },
    };
    this.tryViews(this.game.position);
    this.#ids = seats.map(() => []);
  }

  get hasHints(): boolean {
    return this.seating.rules.settings.hints;
  }

  get holders(): SeatHolder[] {
    const hasTeams = this.ruleset.hasTeams?.(this.game.setup.options);
    return this.seating.seats.map((occupant, seat) => ({
      holder: playerIn(occupant)?.id ?? null,
      side: hasTeams ? seat % 2 : seat,
    }));
  }

  apply({ move, by }: MoveEntry, index: number, at: number): void {
    const { game, state } = this;
    const seat = game.position.turn!;
    game.play(move);
    if (typeof by === 'object') this.#ids[by.seat] = [by.id, ...this.#ids[by.seat].slice(0, IDS_KEPT - 1)];
    else if (playerIn(this.seating.seats[seat])) this.#madeForThem.add(game.length - 1);
    if (typeof by === 'object') this.lastMovedAt[by.seat] = index;
    if (by === 'bot') this.hasBotMoved = true;
    if (by === 'forced') this.#forced[seat] = { version: state.version, move };
    if (typeof by === 'string' && move.type === 'continue') this.#continued = state.version;
    if (game.position.phase === 'over') this.#endedAt = at;
    this.#previous = state.version;
    const automatic = typeof by === 'string' ? by : undefined;
    this.state = { ...apply(state, { type: 'move', seat, move }, game.position, automatic), version: index };
    this.movesInRound = move.type === 'continue' ? 0 : this.movesInRound + 1;
  }

  /** Whether it was made already: by this very request, or by the server because there was no other. */
  hasMove(seat: number, { id, version, move }: MoveRequest & { id: string }): boolean {
    const forced = this.#forced[seat];
    if (move.type === 'continue' && version === this.#continued) return true;
    return this.#ids[seat].includes(id) || (forced?.version === version && forced.move.type === move.type);
  }

  /** Whether this seat's player chose that move of the game themselves. */
  isChoiceOf(seat: number | null, index: number): boolean {
    return this.game.log[index].seat === seat && !this.#madeForThem.has(index);
  }

  viewerOf(id: string): Viewer {
    const seat = seatOf(this.seating, id);
    return seat === null ? SPECTATOR : { seat, actsFor: [seat], mayUndo: false };
  }

  /** It shares its parts with the game, and is only for reading or sending. */
  updateFor(id: string): RoomUpdate {
    const { version, cause, view, seats, moves, isForced, can } = withinTime(this.ruleset, () =>
      updateFor(this.state, this.viewerOf(id)),
    );
    view.legalMoves = moves;
    return {
      version,
      previous: this.#previous,
      cause,
      view,
      seats,
      isForced,
      can: { hint: can.hint && this.hasHints },
      ...(this.#endedAt !== undefined && { ending: { id: this.id, endedAt: isoOf(this.#endedAt) } }),
    };
  }

  /** A position that cannot be shown must not be stored. The package's own views are held by its tests. */
  tryViews(position: Position<View>): void {
    if (!isThirdParty(this.ruleset)) return;
    for (const seat of [null, ...range(position.state.options.players)]) viewOf(this.ruleset, position, seat);
  }
}
