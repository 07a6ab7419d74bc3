import { analyse } from '../engine/bots/bots.js';
import { copy } from '../engine/data.js';
import { Game } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
import { peopleIn } from '../engine/seats.js';
import { seatsOf } from '../engine/setup.js';
import { yieldToEventLoop } from '../engine/bots/slices.js';
import type { View } from '../engine/view.js';
import { lossOf } from './judgement.js';
import { replayForLuck } from './luck.js';
import { openViewOf } from './open-view.js';
import type { Answers, GameRecord } from './protocol.js';
import { ShownHands } from './shown-hands.js';

export type Analyse<V extends View> = (view: V, signal?: AbortSignal) => Promise<Answers<V>['hint']>;

/** Goes over a finished game. It works on a copy, and leaves the game itself alone. */
export class Reviewer<V extends View> {
  readonly #ruleset: Ruleset<V>;
  readonly #game: Game<V>;
  /** A room's game has none if its luck cannot be written as a script. */
  readonly #record?: GameRecord<V>;
  readonly #people: number[];
  readonly #floor: number;
  readonly #analyse: Analyse<V>;
  #shown?: ShownHands<V>;

  constructor(ruleset: Ruleset<V>, game: Game<V>, analyseView?: Analyse<V>) {
    this.#ruleset = ruleset;
    this.#game = new Game(ruleset, game.setup, game.seed, game.position.state.key);
    const luck = replayForLuck(ruleset, game, this.#game);
    this.#record = luck && { ...luck, moves: game.history() };
    this.#analyse = analyseView ?? ((view, signal) => analyse(ruleset, view, { signal }));
    this.#floor = game.floor;
    this.#people = peopleIn(seatsOf(game.setup));
  }

  /** The position after `step` moves, from a person's seat, with all hands open. */
  stepTo(step: number): Answers<V>['review'] {
    const game = this.#game;
    const people = this.#people;
    game.goTo(step);
    const seat = people.find((person) => person === game.position.turn) ?? people[0] ?? 0;
    const view = openViewOf(this.#ruleset, game.position, seat);
    return { view, total: game.log.length, ...(step === 0 && { record: this.#record }) };
  }

  /** The same for one seat of a room, or a spectator, who is shown only what was shown to them. */
  stepFor(step: number, seat: number | null): Answers<V>['review'] {
    const game = this.#game;
    this.#shown ??= new ShownHands(this.#ruleset, game);
    game.goTo(step);
    const view = this.#shown.viewOf(game.position, seat);
    const hasRecord = step === 0 && this.#shown.areAllKnownTo(seat);
    return { view, total: game.log.length, ...(hasRecord && { record: this.#record }) };
  }

  /** Judges the next choice that a person made, by their own view at the time. `counts` narrows that to some of them. */
  async judge(
    from: number,
    signal?: AbortSignal,
    counts = (_index: number): boolean => true,
  ): Promise<Answers<V>['judge']> {
    const game = this.#game;
    const index = game.log.findIndex(
      ({ seat, choices }, at) =>
        at >= Math.max(from, this.#floor) && choices > 1 && this.#people.includes(seat) && counts(at),
    );
    if (index < 0) return {};
    await yieldToEventLoop();
    const { seat, move } = game.log[index];
    game.goTo(index);
    const view = game.view(seat);
    const analysis = await this.#analyse(view, signal);
    const loss = lossOf(analysis, move);
    return loss ? { index, mistake: { index, view, move: copy(move), analysis, loss } } : { index };
  }
}
