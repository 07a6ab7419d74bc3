import { botMove } from '../engine/bots/bot-move.js';
import { messageOf, type BotError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Level } from '../engine/seats.js';
import { seatsOf } from '../engine/setup.js';
import type { MoveOf, View } from '../engine/view.js';
import { withBotFallback } from './bot-fallback.js';
import type { Clock } from './clock.js';
import { decide, entryFor } from './decide.js';
import { due, type Think } from './due.js';
import { MoveScheduler } from './move-scheduler.js';
import { lastDecision, type Viewer } from './permissions.js';
import {
  DONE,
  refused,
  type Cause,
  type HostRequest,
  type Pace,
  type Refusal,
  type Reply,
} from './protocol/game.js';
import { apply, isCurrent, type Automatic, type Entry, type HostState } from './state.js';
import type { HostEvent } from './update.js';

export interface HostOptions<V extends View> {
  clock: Clock;
  /** Called for each change, in order. */
  onEvent(event: HostEvent<V>): void;
  /** Called if a bot has to do without its solver. Neither this nor `onFault` tells of one failure twice running. */
  onSolverFailure(): void;
  /** Called when the code of a game made with the kit fails. */
  onFault(code: 'bad-bot' | 'bad-definition', message: string): void;
  /** Whether automatic moves have to wait, whatever the pace. Call `reschedule` when that changes by itself. */
  isHeld?(game: Game<V>): boolean;
  /** The move of a function that has the seat on turn. Nothing where none has, or where it fails. */
  askOwnBot?(game: Game<V>, signal: AbortSignal): Promise<MoveOf<V> | undefined> | undefined;
}

/** Runs the core in a page, one game at a time. An entry goes straight into the game, which scripts may play too. */
export class Host<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #options: HostOptions<V>;
  readonly #scheduler: MoveScheduler<V>;
  #state?: HostState<V>;
  #pace?: Pace;
  /** Why the move that is being made is automatic, if it is. */
  #by?: Automatic;
  #lastFailure?: string;

  constructor(ruleset: Ruleset<V>, options: HostOptions<V>) {
    this.#ruleset = ruleset;
    this.#options = options;
    // Where the rules throw at every move, the game waits for an undo or a new game.
    this.#scheduler = new MoveScheduler(options.clock, (move, by) =>
      this.#play(entryFor(this.#state!, move, this.#report, by)),
    );
  }

  /** A move made straight through it is sent on like any other. */
  get game(): Game<V> | undefined {
    return this.#state?.game;
  }

  /** Takes up a game in place of the last. Nothing moves by itself until a pace has been asked for. */
  start(game: Game<V>, resumed: boolean): void {
    this.#lastFailure = undefined;
    // Keyed by the host, so a game that is taken up again is not watched twice.
    game.watch((change, position) => {
      if (game !== this.game) return;
      const by = this.#by;
      this.#by = undefined;
      this.#advance(apply(this.#state!, change, position, by));
    }, this);
    this.#advance({
      ruleset: this.#ruleset,
      game,
      seats: seatsOf(game.setup),
      position: game.position,
      version: (this.#state?.version ?? 0) + 1,
      cause: { type: 'start', resumed },
    });
  }

  /** Looks again at what is due, and sends the position once more if there is a `cause` or the deadline has changed. */
  reschedule(cause?: Cause<V>): void {
    const state = this.#state;
    if (!state) return;
    const before = this.#scheduler.deadline;
    try {
      this.#scheduler.schedule(
        this.#options.isHeld?.(state.game) ? undefined : this.#pace && due(state, this.#pace, this.#think),
      );
    } catch (error) {
      this.#report(error);
    }
    const { deadline } = this.#scheduler;
    if (cause || deadline?.at !== before?.at)
      this.#options.onEvent({ ...state, cause: cause ?? { type: 'deadline' }, deadline });
  }

  /** A move or an undo has been made by the time that this returns. `signal` stops a hint or a judgement. */
  async handle(request: HostRequest<V>, viewer: Viewer, signal?: AbortSignal): Promise<Reply> {
    const state = this.#state;
    if (request.type === 'pace') {
      this.#pace = request.pace;
      this.reschedule();
      return DONE;
    }
    if (request.type === 'move') return this.#play(decide(state, request, viewer, this.#report));
    if (request.type === 'undo') {
      if (!isCurrent(state, request.version)) return refused('stale');
      return viewer.mayUndo && state.game.goTo(lastDecision(state)) ? DONE : refused('not-allowed');
    }
    try {
      const { answer } = await import('./answer.js');
      return await answer(() => this.#state, request, viewer, { signal });
    } catch (error) {
      if ((error as BotError | undefined)?.code === 'bad-bot') this.#report(error);
      return refused(signal?.aborted ? 'cancelled' : 'unavailable');
    }
  }

  #play(entry: Entry<V> | Refusal): Reply {
    if (typeof entry === 'string') return refused(entry);
    this.#by = entry.by;
    this.game!.play(entry.move);
    return DONE;
  }

  readonly #think: Think<V> = async (view, level, signal) => {
    const { ruleset, game } = this.#state!;
    const ask = (each: Level): Promise<MoveOf<V>> => botMove(ruleset, view, each, game.seed, signal);
    const own = await this.#options.askOwnBot?.(game, signal);
    return own ?? withBotFallback(view, level, signal, ask, (error) => this.#report(error, true));
  };

  #advance(state: HostState<V>): void {
    this.#state = state;
    this.#scheduler.cancel();
    this.reschedule(state.cause);
  }

  /** The kit names whatever its games' bots do wrong, so a bot's other errors are of a solver that could not be fetched. */
  readonly #report = (error: unknown, isOfBot?: boolean): void => {
    const message = messageOf(error);
    if (message === this.#lastFailure) return;
    this.#lastFailure = message;
    // By its code, as the kit's module may bring a copy of the class of its own.
    if ((error as BotError | undefined)?.code === 'bad-bot') this.#options.onFault('bad-bot', message);
    else if (isOfBot) this.#options.onSolverFailure();
    else this.#options.onFault('bad-definition', message);
  };
}
