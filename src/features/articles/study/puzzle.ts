import { analyse } from '../../../engine/bots/bots.js';
import { Game } from '../../../engine/game.js';
import { findMove } from '../../../engine/moves.js';
import type { Position } from '../../../engine/position.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import { isSettled, sameMove, type Analysis, type MoveOf, type View } from '../../../engine/view.js';
import { isForced } from '../../../host/due.js';
import type { Clock } from '../../../host/clock.js';
import { DONE, refused, type Reply } from '../../../host/protocol/game.js';
import type { TableRequest, TableUpdate } from '../../../connect/connection.js';
import type { Study } from '../../../connect/local/study.js';
import { lossOf } from './negligible-loss.js';
import type { Opening } from './opening.js';

export interface PuzzleTools {
  clock: Clock;
  /** What pauses are multiplied by. */
  pace(): number;
  onChange(): void;
  onEnd(outcome: { solved: boolean; tries: number }): void;
  onSolverFailure(): void;
  /** Whether the move that is made for the reader after `step` moves has to wait for `goOn`. */
  holds?(step: number): boolean;
}

/** What the reader was last told. `view` is the position in which `move` was tried, or is to be made. */
export type Verdict<V extends View> =
  | { type: 'asking' | 'right' | 'showing' }
  | { type: 'wrong'; view: V; move: MoveOf<V>; expected: MoveOf<V> }
  | { type: 'hint'; view: V; move: MoveOf<V>; isAgain: boolean }
  /** Where the engine judges, `analysis` is its figure for the move. */
  | { type: 'solved' | 'shown'; view: V; move: MoveOf<V>; analysis?: Analysis<MoveOf<V>> };

/** Milliseconds at normal speed: before a reply, and for a wrong move to be seen. */
const PAUSE = { reply: 900, wrong: 1300 };

/** The reader finds the answer's moves for one seat, and the rest are made for them. */
export class Puzzle<V extends View> implements Study<V> {
  readonly seat: number;
  verdict: Verdict<V> = { type: 'asking' };
  /** Each wrong move begins another. */
  tries = 1;

  readonly #ruleset: Ruleset<V>;
  readonly #game: Game<V>;
  readonly #opening: Opening<V>;
  readonly #tools: PuzzleTools;
  #analysis?: Promise<Analysis<MoveOf<V>>[]>;
  /** The reader's last move of the answer, as it was made. */
  #last?: { view: V; move: MoveOf<V>; analysis?: Analysis<MoveOf<V>> };
  /** How long the game was at the last hint. */
  #hintedAt?: number;
  #showsWrongMove = false;
  /** Whether the change that the game is reporting is one that was made here. */
  #isOwnChange = false;
  #waiting = new AbortController();

  constructor(ruleset: Ruleset<V>, game: Game<V>, opening: Opening<V>, tools: PuzzleTools) {
    this.seat = opening.reader;
    this.#ruleset = ruleset;
    this.#game = game;
    this.#opening = opening;
    this.#tools = tools;
    // What a script does through `game` counts as the reader's doing.
    game.watch((change) => {
      if (this.#isOwnChange) return;
      this.stop();
      if (change.type === 'undo') return this.#resume('asking');
      const { length } = game;
      queueMicrotask(() => game.length === length && void this.#judgeMade(length - 1));
    });
    void this.#goOn();
  }

  get isOver(): boolean {
    return this.verdict.type === 'solved' || this.verdict.type === 'shown';
  }

  /** How many moves are made, without a wrong one that is on show. */
  get step(): number {
    return this.#game.length - Number(this.#showsWrongMove);
  }

  /** How many of the answer's moves are made, and how many it has. */
  get steps(): [done: number, all: number] {
    return [this.step - this.#game.floor, this.#end - this.#game.floor];
  }

  /** Whether the next move is the reader's to find. */
  get isAsking(): boolean {
    const { position } = this.#game;
    return this.#showsWrongMove || (this.#isReaders(position) && !isForced(this.#ruleset, position.legal));
  }

  get question(): string | undefined {
    const { comments } = this.#opening;
    return comments[this.#game.floor] ?? comments[0];
  }

  /** The comments on the answer's moves so far. One that stands before them all has no move. */
  get comments(): { move?: MoveOf<V>; comment: string }[] {
    const { comments, moves } = this.#opening.answer;
    const { floor } = this.#game;
    return Object.entries(comments).flatMap(([step, comment]) =>
      comment && Number(step) <= this.step ? { move: moves[Number(step) - floor - 1], comment } : [],
    );
  }

  viewerOf(position: Position<V>): ReturnType<Study<V>['viewerOf']> {
    const { seat } = this;
    return { seat, actsFor: this.#isReaders(position) ? [seat] : [], mayUndo: true, awaitingHandover: false };
  }

  handle(request: TableRequest<V>): Promise<Reply> | undefined {
    if (request.type === 'move') return this.#attempt(request.move);
    if (request.type !== 'undo') return undefined;
    const { log, length, floor } = this.#game;
    const last = log.findLastIndex(
      ({ seat, choices }, index) => index < length && seat === this.seat && choices > 1,
    );
    this.#goBackTo(Math.max(floor, last));
    return Promise.resolve(DONE);
  }

  adjust(update: TableUpdate<V>): TableUpdate<V> {
    return { ...update, can: { hint: false, undo: this.#game.length > this.#game.floor }, isStudy: true };
  }

  async hint(): Promise<void> {
    const game = this.#game;
    const { position } = game;
    const move = this.#isReaders(position) && (await this.#expected());
    if (!move || position !== game.position) return;
    this.#tell({
      type: 'hint',
      view: game.view(position.turn),
      move,
      isAgain: this.#hintedAt === game.length,
    });
    this.#hintedAt = game.length;
  }

  showSolution(): void {
    this.stop();
    if (this.#showsWrongMove) this.#takeBack();
    this.#resume('showing');
  }

  goOn(): void {
    this.stop();
    void this.#goOn();
  }

  startAgain(): void {
    this.tries = 1;
    this.#hintedAt = undefined;
    this.#goBackTo(this.#game.floor);
  }

  /** Calls off whatever is being waited for. */
  stop(): void {
    this.#waiting.abort();
    this.#waiting = new AbortController();
  }

  /** How many moves the game has at the answer's end. */
  get #end(): number {
    const { moves, isJudged } = this.#opening.answer;
    return this.#game.floor + moves.length + Number(isJudged);
  }

  #isReaders(position: Position<V>): boolean {
    const isOpen = !this.#showsWrongMove && this.verdict.type !== 'showing' && this.#game.length < this.#end;
    return isOpen && position.turn === this.seat && !isSettled(position);
  }

  /** The next move of the answer; `undefined` if the engine has to judge and cannot be had. */
  async #expected(): Promise<MoveOf<V> | undefined> {
    return this.#written ?? (await this.#analyse())?.[0].move;
  }

  get #written(): MoveOf<V> | undefined {
    return this.#opening.answer.moves[this.#game.length - this.#game.floor];
  }

  async #analyse(): Promise<Analysis<MoveOf<V>>[] | undefined> {
    this.#analysis ??= analyse(this.#ruleset, this.#game.view(this.seat));
    return this.#analysis.catch(() => {
      this.#analysis = undefined;
      return void this.#tools.onSolverFailure();
    });
  }

  /** The view after a move, which is made in a copy of the game. */
  #after(move: MoveOf<V>): V {
    const copy = new Game(this.#ruleset, this.#game.setup, this.#game.seed);
    for (const each of [...this.#game.history(), move]) copy.play(each);
    return copy.view();
  }

  /** Whether a table would not tell the two apart. It does not ask where a last tile goes unless that scores. */
  #isAlike(view: V, move: MoveOf<V>, other: MoveOf<V>): boolean {
    const { signature } = this.#ruleset;
    if (sameMove(move, other) || (signature && signature(view, move) === signature(view, other))) return true;
    if (!sameMove({ ...move, end: 0 }, { ...other, end: 0 })) return false;
    const [ours, theirs] = [this.#after(move), this.#after(other)];
    return isSettled(ours) && isSettled(theirs) && String(ours.scores) === String(theirs.scores);
  }

  async #attempt(given: MoveOf<V>): Promise<Reply> {
    const game = this.#game;
    const { position } = game;
    const move = this.#isReaders(position) && findMove(this.#ruleset, position, given);
    if (!move) return refused('not-allowed');
    const [view, written] = [game.view(position.turn), this.#written];
    const analysis = written ? undefined : await this.#analyse();
    if (position !== game.position || !this.#isReaders(position) || !(written ?? analysis))
      return refused('stale');
    this.stop();
    if (written ? this.#isAlike(view, move, written) : !lossOf(analysis!, move)) {
      this.verdict = { type: position.legal.length > 1 ? 'right' : 'asking' };
      this.#make(written ?? move, analysis);
      void this.#goOn();
      return DONE;
    }
    this.tries++;
    this.#tell({ type: 'wrong', view, move, expected: written ?? analysis![0].move });
    // A draw, a roll or the end of a round would give away what is hidden.
    if (!('tile' in move || 'tiles' in move || 'card' in move) || isSettled(this.#after(move)))
      return refused('illegal');
    this.#showsWrongMove = true;
    this.#change(() => game.play(move));
    void this.#wait(PAUSE.wrong).then((hasWaited) => hasWaited && this.#takeBack());
    return DONE;
  }

  async #judgeMade(index: number): Promise<void> {
    const { move } = this.#game.log[index];
    this.#change(() => this.#game.goTo(index - Number(this.#showsWrongMove)));
    this.#showsWrongMove = false;
    if (!(await this.#attempt(move)).ok) await this.#goOn();
  }

  #make(move: MoveOf<V>, analysis?: Analysis<MoveOf<V>>[]): void {
    const game = this.#game;
    if (game.position.turn === this.seat)
      this.#last = {
        view: game.view(this.seat),
        move,
        analysis: analysis?.find((each) => sameMove(each.move, move)),
      };
    this.#change(() => game.play(move));
  }

  /** Makes the moves that are not the reader's to find, and ends the puzzle after the last. */
  async #goOn(): Promise<void> {
    const game = this.#game;
    while (game.length < this.#end) {
      const { position } = game;
      if (this.isAsking || this.#tools.holds?.(game.length)) return this.#tools.onChange();
      const analysis = this.#written ? undefined : await this.#analyse();
      const move = this.#written ?? analysis?.[0].move;
      if (!move) return this.#tell({ type: 'asking' });
      if (!(await this.#wait(PAUSE.reply)) || position !== game.position) return;
      this.#make(move, analysis);
    }
    if (this.isOver) return;
    const solved = this.verdict.type !== 'showing';
    this.#tell({ type: solved ? 'solved' : 'shown', ...this.#last! });
    this.#tools.onEnd({ solved, tries: this.tries - Number(!solved) });
  }

  #takeBack(): void {
    this.#showsWrongMove = false;
    this.#change(() => this.#game.undo());
  }

  #goBackTo(length: number): void {
    this.stop();
    this.#showsWrongMove = false;
    this.verdict = { type: 'asking' };
    this.#change(() => this.#game.goTo(length));
    this.#resume('asking');
  }

  #resume(type: 'asking' | 'showing'): void {
    this.#showsWrongMove = false;
    this.#tell({ type });
    void this.#goOn();
  }

  #change(make: () => void): void {
    this.#isOwnChange = true;
    make();
    this.#isOwnChange = false;
  }

  #tell(verdict: Verdict<V>): void {
    this.verdict = verdict;
    this.#tools.onChange();
  }

  /** Resolves to false if something else has happened meanwhile. */
  async #wait(ms: number): Promise<boolean> {
    const { signal } = this.#waiting;
    await this.#tools.clock.wait(ms * this.#tools.pace(), signal).catch(() => undefined);
    return !signal.aborted;
  }
}
