import { yieldToEventLoop } from '../engine/bots/slices.js';
import { copy } from '../engine/data.js';
import { Game } from '../engine/game.js';
import { keyOf } from '../engine/random.js';
import { isCostly } from '../engine/review/grade.js';
import { isRealChoice, type Judgement } from '../engine/review/judge.js';
import { reviewedMove } from '../engine/review/review-game.js';
import type { Ruleset } from '../engine/ruleset.js';
import { peopleIn } from '../engine/seats.js';
import { seatsOf } from '../engine/setup.js';
import { sameMove, type MoveOf, type View } from '../engine/view.js';
import { openViewOf } from './open-view.js';
import type { Answers, GameRecord } from './protocol/game.js';
import { ScriptRecorder } from './script-recorder.js';
import type { ShownHands } from './shown-hands.js';

export type Judge<V extends View> = (view: V, move: MoveOf<V>) => Promise<Judgement<V>>;

/** Goes over a finished game. It replays it once, in a copy, and leaves the game itself alone. */
export class Reviewer<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #game: Game<V>;
  /** A room's game has none if its luck cannot be written as a script. */
  readonly #record?: GameRecord<V>;
  readonly #people: number[];
  readonly #floor: number;
  readonly #shown?: ShownHands<V>;
  /** By move. Everybody in a room asks about the same ones. */
  readonly #judged = new Map<number, Answers<V>['judge']>();

  /** With `shown`, a seat is told only of the hands that were shown to it. */
  constructor(ruleset: Ruleset<V>, finished: Game<V>, shown?: ShownHands<V>) {
    const { setup, seed, position } = finished;
    const game = new Game(ruleset, setup, seed, position.state.key);
    const moves = finished.history();
    // A room's luck follows from a secret, and not from the seed.
    const isSeeded = JSON.stringify(position.state.key) === JSON.stringify(keyOf(seed));
    const recorder = !isSeeded && ruleset.readScript ? new ScriptRecorder(ruleset) : undefined;
    for (const move of [undefined, ...moves]) {
      if (move) game.play(move);
      recorder?.follow(game.position, move);
      shown?.follow(game.position, move);
    }
    this.#record = isSeeded
      ? { seed, script: setup.script, moves }
      : recorder && { script: recorder.script, moves };
    this.#ruleset = ruleset;
    this.#game = game;
    this.#people = peopleIn(seatsOf(setup));
    this.#floor = finished.floor;
    this.#shown = shown;
  }

  /** The position after `step` moves. With all hands open, it is seen from a person's seat, whichever `seat` asks. */
  stepTo(step: number, seat: number | null = null): Answers<V>['review'] {
    const game = this.#game;
    const people = this.#people;
    const total = game.log.length;
    game.goTo(Math.min(step, total));
    const { position } = game;
    const person = people.find((each) => each === position.turn) ?? people[0] ?? 0;
    const view = this.#shown?.viewOf(position, seat) ?? openViewOf(this.#ruleset, position, person);
    const hasRecord = step === 0 && (this.#shown?.areAllKnownTo(seat) ?? true);
    return { view, total, ...(hasRecord && { record: this.#record }) };
  }

  /**
   * Judges the next real choice, by its seat's own view at the time. `isJudged` narrows that to some of them, and `asker`
   * is told nothing of a hand that was not shown.
   */
  async judge(
    from: number,
    judge: Judge<V>,
    asker: number | null = null,
    isJudged = (_index: number): boolean => true,
  ): Promise<Answers<V>['judge']> {
    const game = this.#game;
    const skipped: { hasSkipped?: true } = {};
    await yieldToEventLoop();
    for (let index = Math.max(from, this.#floor); index < game.log.length; index++) {
      const { seat, choices } = game.log[index];
      if (choices < 2) continue;
      game.goTo(index);
      const view = game.view(seat);
      if (!isRealChoice(this.#ruleset, view)) continue;
      const isKnown = seat === asker || (this.#shown?.isKnown(view.round, seat) ?? true);
      if (isKnown && isJudged(index)) return { ...(await this.#answerFor(index, view, judge)), ...skipped };
      skipped.hasSkipped = true;
    }
    return skipped;
  }

  async #answerFor(index: number, view: V, judge: Judge<V>): Promise<Answers<V>['judge']> {
    const entry = this.#game.log[index];
    if (!this.#judged.has(index)) {
      const judgement = await judge(view, entry.move);
      const { analysis, loss, stake, grade } = judgement;
      const { value } = analysis.find(({ move }) => sameMove(move, entry.move)) ?? analysis[0];
      const choice = { ...reviewedMove(index, entry, judgement), stake, value, scores: view.scores };
      const mistake = { index, view, move: choice.move, analysis, loss };
      this.#judged.set(index, { index, choice, ...(isCostly(grade) && { mistake }) });
    }
    return copy(this.#judged.get(index)!);
  }
}
