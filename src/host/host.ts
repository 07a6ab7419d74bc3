import { messageOf, type BotError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { findMove } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { MoveOf, View } from '../engine/view.js';
import { nextAutomaticMove, type AskOwnBot } from './automatic-move.js';
import type { Clock } from './clock.js';
import { MoveScheduler } from './move-scheduler.js';
import { DONE, refused, type Cause, type HostRequest, type Pace, type Reply } from './protocol.js';
import type { Question } from './questions.js';
import { lastDecision, type HostEvent } from './update.js';
import { movesFor, type Viewer } from './viewer.js';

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
  askOwnBot?: AskOwnBot<V>;
}

/** By its code, as the kit's module may bring a copy of the class of its own. */
function isBotError(error: unknown): boolean {
  return (error as BotError | undefined)?.code === 'bad-bot';
}

/** Runs one game at a time: takes requests, makes the moves of bots and those that are forced, and keeps deadlines. */
export class Host<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #options: HostOptions<V>;
  readonly #scheduler: MoveScheduler<V>;
  #game?: Game<V>;
  #unwatch?: () => void;
  #version = 0;
  #pace: Pace = { factor: 1, isPaused: true, isTimed: true };
  #isTimingOut = false;
  #lastFailure?: string;

  constructor(ruleset: Ruleset<V>, options: HostOptions<V>) {
    this.#ruleset = ruleset;
    this.#options = options;
    this.#scheduler = new MoveScheduler(options.clock, (move, timedOut) => {
      // Where the rules throw at every move, the game waits for an undo or a new game.
      [move, ...this.#game!.position.legal].some((each) => this.#play(each, timedOut));
    });
  }

  /** A move made straight through it is sent on like any other. */
  get game(): Game<V> | undefined {
    return this.#game;
  }

  /** Takes up a game in place of the last. Nothing moves by itself until a pace has been asked for. */
  start(game: Game<V>, resumed: boolean): void {
    this.#unwatch?.();
    this.#game = game;
    this.#lastFailure = undefined;
    this.#unwatch = game.watch((change, position) => {
      const cause: Cause<V> = this.#isTimingOut ? { ...change, timedOut: true } : change;
      this.#isTimingOut = false;
      if (game === this.#game) this.#advance(cause, position);
    });
    this.#advance({ type: 'start', resumed }, game.position);
  }

  /** Looks again at what is due, and sends the position once more if there is a `cause` or the deadline has changed. */
  reschedule(cause?: Cause<V>): void {
    const game = this.#game;
    if (!game) return;
    const before = this.#scheduler.deadline;
    this.#schedule();
    if (cause) this.#emit(cause, game.position);
    else if (this.#scheduler.deadline?.at !== before?.at) this.#emit({ type: 'deadline' }, game.position);
  }

  /** A move or an undo has been made by the time that this returns. `signal` stops a hint or a judgement. */
  async handle(request: HostRequest<V>, viewer: Viewer, signal?: AbortSignal): Promise<Reply> {
    if (request.type === 'pace') {
      this.#pace = request.pace;
      this.reschedule();
      return DONE;
    }
    const game = this.#game;
    if (!game || request.version !== this.#version) return refused('stale');
    switch (request.type) {
      case 'move':
        return this.#move(game, request.move, viewer);
      case 'undo':
        return viewer.mayUndo && game.goTo(lastDecision(this.#ruleset, game)) ? DONE : refused('not-allowed');
      case 'hint':
      case 'review':
      case 'judge':
        return this.#answer(game, request, viewer, signal);
      default:
        return refused('not-allowed');
    }
  }

  #move(game: Game<V>, given: MoveOf<V>, viewer: Viewer): Reply {
    if (!movesFor(viewer, game.position).length) return refused('not-allowed');
    const move = findMove(this.#ruleset, game.position, given);
    return move && this.#play(move, false) ? DONE : refused('illegal');
  }

  #play(move: MoveOf<V>, timedOut: boolean): boolean {
    this.#isTimingOut = timedOut;
    try {
      this.#game!.play(move);
      return true;
    } catch (error) {
      this.#isTimingOut = false;
      this.#report(error);
      return false;
    }
  }

  /** Work that takes time counts only if the game has stood still meanwhile. */
  async #answer(game: Game<V>, question: Question<V>, viewer: Viewer, signal?: AbortSignal): Promise<Reply> {
    try {
      const { answer } = await import('./questions.js');
      const reply = await answer(this.#ruleset, game, question, viewer, signal);
      return question.version === this.#version ? reply : refused('stale');
    } catch (error) {
      if (isBotError(error)) this.#report(error);
      return refused(signal?.aborted ? 'cancelled' : 'unavailable');
    }
  }

  #advance(cause: Cause<V>, position: Position<V>): void {
    this.#version++;
    this.#scheduler.cancel();
    // A listener to the game may have moved on already. Then a later change will come.
    if (position === this.#game!.position) this.#schedule();
    this.#emit(cause, position);
  }

  #schedule(): void {
    const game = this.#game!;
    const isHeld = this.#pace.isPaused || this.#options.isHeld?.(game);
    try {
      this.#scheduler.schedule(
        isHeld
          ? undefined
          : nextAutomaticMove(
              this.#ruleset,
              game,
              this.#pace,
              (error) => this.#report(error, true),
              this.#options.askOwnBot,
            ),
      );
    } catch (error) {
      this.#report(error);
    }
  }

  #emit(cause: Cause<V>, position: Position<V>): void {
    const { deadline } = this.#scheduler;
    this.#options.onEvent({ version: this.#version, cause, game: this.#game!, position, deadline });
  }

  /** The kit names whatever its games' bots do wrong, so a bot's other errors are of a solver that could not be fetched. */
  #report(error: unknown, isOfBot = false): void {
    const { onSolverFailure, onFault } = this.#options;
    const message = messageOf(error);
    if (message === this.#lastFailure) return;
    this.#lastFailure = message;
    if (isBotError(error)) onFault('bad-bot', message);
    else if (isOfBot) onSolverFailure();
    else onFault('bad-definition', message);
  }
}
