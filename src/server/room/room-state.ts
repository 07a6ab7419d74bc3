import { yieldToEventLoop } from '../../engine/bots/slices.js';
import { highest, lowest } from '../../engine/rounds.js';
import type { ServerClock } from '../clock.js';
import { rulesetNamed } from '../rulesets.js';
import type { Result } from '../stores/effects.js';
import type { StoredLog } from '../stores/log-store.js';
import type { Seating } from './entries.js';
import { RoomFailure } from './failure.js';
import { Match, resultAt } from './match.js';
import { damagedAt, readFromStart, type Logged } from './read-log.js';
import { withinTime } from './time-limit.js';

/** A long log is replayed in parts, with other rooms' work in between. */
const ENTRIES_AT_ONCE = 100;
const REQUESTS_KEPT = 32;
/** A room is kept for good, so its count of changes cannot be. */
const REST_MS = 3_600_000;

/** What a room's log comes to. Every process that reads the same log has the same. */
export class RoomState {
  /** The index of the next entry. */
  length = 0;
  /** When the last entry was made: on the steady clock, and as it is stored. */
  changedAt = 0;
  changedOn = 0;
  /** When the game came to its position, on the steady clock. */
  movedAt = 0;
  /** When the latest game began, as it is stored. */
  startedOn = 0;
  /** When a sum last came on show, or a new game took a result's place, on the steady clock. */
  heldAt = -Infinity;
  /** There from the first entry on. */
  seating!: Seating;
  match?: Match;
  /** The game before, which some may still be reviewing. */
  earlier?: Match;
  /** How the latest game came out, and when; nothing while it is on. */
  outcome?: { at: number; result: Result };
  /** Whether no game has ever been started. */
  isLobby = true;
  /** The ids of the last requests that changed the seating, started a game or ended one. */
  requests: string[] = [];

  readonly #clock: ServerClock;
  #seatChanges = 0;
  #onPosition?: (match: Match) => void;

  constructor(clock: ServerClock) {
    this.#clock = clock;
  }

  /** A lobby, or a game as far as the next start. `onPosition` is called at each of its positions. @throws RoomFailure */
  static async read(
    { rows, from, game }: StoredLog,
    clock: ServerClock,
    onPosition?: (match: Match) => void,
  ): Promise<RoomState> {
    const { entries, length } = readFromStart(rows, from);
    const [{ entry: first }] = entries;
    if (first.type === 'start') first.id ??= game;
    const state = new RoomState(clock);
    state.#onPosition = onPosition;
    for (let place = 0; place < entries.length; place += ENTRIES_AT_ONCE) {
      if (place) await yieldToEventLoop();
      state.apply(entries.slice(place, place + ENTRIES_AT_ONCE));
    }
    state.length = length;
    return state;
  }

  /** The game, unless it is over. */
  get playing(): Match | undefined {
    return this.match?.game.position.phase === 'over' ? undefined : this.match;
  }

  /** How often the seating has changed since the last start, or the last rest. */
  get seatChanges(): number {
    return this.#clock.now() - this.changedAt < REST_MS ? this.#seatChanges : 0;
  }

  /** The result of the game under way, if it were ended now. */
  resultIfEnded(why: Result['why']): Result {
    const { ruleset, game } = this.match!;
    const { scores, options } = game.position.state;
    const leaders = ruleset.isLowBest?.(options) ? lowest(scores) : highest(scores);
    return { scores, winners: why === 'time-up' ? leaders : [], why };
  }

  /** @throws RoomFailure */
  apply(entries: Logged[]): void {
    const [{ entry: first }] = entries;
    const { ruleset } = first.type === 'move' ? this.seating : first.seating;
    withinTime(rulesetNamed(ruleset), () => {
      for (const logged of entries) {
        try {
          this.#applyOne(logged);
        } catch (error) {
          throw error instanceof RoomFailure ? error : damagedAt(logged.index, 'is not by the rules', error);
        }
      }
    });
  }

  #applyOne({ entry, index, at }: Logged): void {
    switch (entry.type) {
      case 'move': {
        this.match!.apply(entry, index, at);
        const result = resultAt(this.match!.game.position);
        this.outcome = result && { at, result };
        break;
      }
      case 'start':
        this.earlier = this.match;
        this.match = new Match(entry, index);
        this.#seatChanges = 0;
        this.outcome = undefined;
        this.isLobby = false;
        this.startedOn = at;
        break;
      case 'end':
        this.outcome = { at, result: this.resultIfEnded(entry.why) };
        this.match = undefined;
        break;
      case 'seating':
        this.#seatChanges = at - this.changedOn < REST_MS ? this.#seatChanges + 1 : 1;
        break;
      default:
        throw damagedAt(index, 'is from a newer release');
    }
    if (entry.type !== 'move') this.seating = entry.seating;
    if (entry.request) this.requests = [entry.request, ...this.requests.slice(0, REQUESTS_KEPT - 1)];
    this.length = index + 1;
    // A date that lies ahead, as the machine's clock has been set back, counts as now.
    this.changedAt = this.#clock.now() - Math.max(0, this.#clock.date() - at);
    this.changedOn = at;
    if (entry.type !== 'move' && entry.type !== 'start') return;
    this.movedAt = this.changedAt;
    const isHeld = entry.type === 'start' ? this.earlier : this.match!.game.position.phase === 'scored';
    if (isHeld) this.heldAt = this.changedAt;
    this.#onPosition?.(this.match!);
  }
}
