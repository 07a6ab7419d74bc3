import type { Game } from '../engine/game.js';
import { findMove } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { MoveOf, View } from '../engine/view.js';
import { nextAutomaticMove, type AskOwnBot } from './automatic-move.js';
import type { Clock } from './clock.js';
import { MoveScheduler } from './move-scheduler.js';
import { DONE, refused, type Cause, type HostRequest, type Pace, type Reply } from './protocol.js';
import type { Reviewer } from './reviewer.js';
import { lastDecision, type HostEvent } from './update.js';
import { mayAskForHint, movesFor, type Viewer } from './viewer.js';

export interface HostOptions<V extends View> {
  clock: Clock;
  /** Called for each change, in order. */
  onEvent(event: HostEvent<V>): void;
  /** Called once a game at most, if a hard bot has to do without its solver. */
  onSolverFailure(): void;
  /** Whether automatic moves have to wait, whatever the pace. Call `reschedule` when that changes by itself. */
  isHeld?(game: Game<V>): boolean;
  askOwnBot?: AskOwnBot<V>;
}

/** Runs one game at a time: takes requests, makes the moves of bots and those that are forced, and keeps deadlines. */
export class Host<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #options: HostOptions<V>;
  readonly #scheduler: MoveScheduler<V>;
  #game?: Game<V>;
  #unwatch?: () => void;
  #reviewer?: Reviewer<V>;
  #version = 0;
  #pace: Pace = { factor: 1, isPaused: true, isTimed: true };
  #isTimingOut = false;
  #hasSolverFailed = false;

  constructor(ruleset: Ruleset<V>, options: HostOptions<V>) {
    this.#ruleset = ruleset;
    this.#options = options;
    this.#scheduler = new MoveScheduler(options.clock, (move, timedOut) => {
      this.#isTimingOut = timedOut;
      this.#game!.play(move);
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
    this.#hasSolverFailed = false;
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
        if (!mayAskForHint(viewer, game.position)) return refused('not-allowed');
        return this.#answer(this.#hint(game.view(viewer.seat), signal), signal);
      case 'review':
      case 'judge':
        if (game.position.phase !== 'over') return refused('not-allowed');
        return this.#answer(this.#review(game, request, signal), signal);
      default:
        return refused('not-allowed');
    }
  }

  #move(game: Game<V>, given: MoveOf<V>, viewer: Viewer): Reply {
    if (!movesFor(viewer, game.position).length) return refused('not-allowed');
    const move = findMove(this.#ruleset, game.position, given);
    if (!move) return refused('illegal');
    game.play(move);
    return DONE;
  }

  async #hint(view: V, signal?: AbortSignal): Promise<unknown> {
    const { analyse } = await import('../engine/bots.js');
    return analyse(this.#ruleset, view, { signal });
  }

  async #review(
    game: Game<V>,
    request: HostRequest<V> & { type: 'review' | 'judge' },
    signal?: AbortSignal,
  ): Promise<unknown> {
    if (!this.#reviewer) {
      const { Reviewer } = await import('./reviewer.js');
      if (request.version !== this.#version) return undefined;
      this.#reviewer ??= new Reviewer(this.#ruleset, game);
    }
    return request.type === 'review'
      ? this.#reviewer.stepTo(request.step)
      : this.#reviewer.judge(request.from, signal);
  }

  /** Work that takes time counts only if the game has stood still meanwhile. */
  async #answer(work: Promise<unknown>, signal?: AbortSignal): Promise<Reply> {
    const version = this.#version;
    try {
      const answer = await work;
      return version === this.#version ? { ok: true, answer } : refused('stale');
    } catch {
      return refused(signal?.aborted ? 'cancelled' : 'unavailable');
    }
  }

  #advance(cause: Cause<V>, position: Position<V>): void {
    this.#version++;
    this.#reviewer = undefined;
    this.#scheduler.cancel();
    // A listener to the game may have moved on already. Then a later change will come.
    if (position === this.#game!.position) this.#schedule();
    this.#emit(cause, position);
  }

  #schedule(): void {
    const game = this.#game!;
    const isHeld = this.#pace.isPaused || this.#options.isHeld?.(game);
    this.#scheduler.schedule(
      isHeld
        ? undefined
        : nextAutomaticMove(this.#ruleset, game, this.#pace, this.#solverFailed, this.#options.askOwnBot),
    );
  }

  #emit(cause: Cause<V>, position: Position<V>): void {
    const { deadline } = this.#scheduler;
    this.#options.onEvent({ version: this.#version, cause, game: this.#game!, position, deadline });
  }

  readonly #solverFailed = (): void => {
    if (!this.#hasSolverFailed) this.#options.onSolverFailure();
    this.#hasSolverFailed = true;
  };
}
