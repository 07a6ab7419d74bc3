import { yieldToEventLoop } from '../engine/bots/slices.js';
import { copy } from '../engine/data.js';
import { Game } from '../engine/game.js';
import { keyOf } from '../engine/random.js';
import type { Ruleset } from '../engine/ruleset.js';
import { peopleIn } from '../engine/seats.js';
import { seatsOf } from '../engine/setup.js';
import type { View } from '../engine/view.js';
import { lossOf } from './judgement.js';
import { openViewOf } from './open-view.js';
import type { Answers, GameRecord } from './protocol/game.js';
import { ScriptRecorder } from './script-recorder.js';
import type { ShownHands } from './shown-hands.js';

export type Analyse<V extends View> = (view: V) => Promise<Answers<V>['hint']>;

/** Goes over a finished game. It replays it once, in a copy, and leaves the game itself alone. */
export class Reviewer<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #game: Game<V>;
  /** A room's game has none if its luck cannot be written as a script. */
  readonly #record?: GameRecord<V>;
  readonly #people: number[];
  readonly #floor: number;
  readonly #shown?: ShownHands<V>;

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

  /** Judges the next choice that a person made, by their own view at the time. `isJudged` narrows that to some of them. */
  async judge(
    from: number,
    analyse: Analyse<V>,
    isJudged = (_index: number): boolean => true,
  ): Promise<Answers<V>['judge']> {
    const game = this.#game;
    const index = game.log.findIndex(
      ({ seat, choices }, at) =>
        at >= Math.max(from, this.#floor) && choices > 1 && this.#people.includes(seat) && isJudged(at),
    );
    if (index < 0) return {};
    await yieldToEventLoop();
    const { seat, move } = game.log[index];
    game.goTo(index);
    const view = game.view(seat);
    const analysis = await analyse(view);
    const loss = lossOf(analysis, move);
    return loss ? { index, mistake: { index, view, move: copy(move), analysis, loss } } : { index };
  }
}
