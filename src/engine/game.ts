import type { AnyActorRef } from 'xstate';
import { copy, isRecord } from './data.js';
import { either, quote, refuse, SetupError } from './errors.js';
import { findMove, illegalMove } from './moves.js';
import { freshSeed, keyOf } from './random.js';
import type { MoveOf, Options, Ruleset, Script, View } from './ruleset.js';
import type { Seat } from './seats.js';
import { readSeed, readSetup, type GivenOptions, type Setup } from './setup.js';
import { Timeline, type Change, type Entry } from './timeline.js';

export const SAVE_FORMAT = 1;

/** A whole game as plain JSON. Restoring replays the moves. */
export interface SavedGame<V extends View = View> {
  format: number;
  ruleset: string;
  /** The version of the ruleset. */
  rules: number;
  options: V['options'];
  seed: string;
  script?: Script;
  seats?: Seat[];
  moves: MoveOf<V>[];
}

/** One game in progress. All that it hands out is a copy, which the caller may keep or change. */
export class Game<V extends View = View> {
  /** @internal */
  readonly setup: Setup<V['options']>;
  /** @internal */
  readonly seed: string;

  readonly #ruleset: Ruleset<V>;
  readonly #timeline: Timeline<V>;
  readonly #listeners = new Set<(change: Change<V>) => void>();
  readonly #unreported: Change<V>[] = [];
  #sending = false;
  #reporting = false;

  /** @internal */
  constructor(ruleset: Ruleset<V>, setup: Setup<V['options']>, seed: string) {
    this.#ruleset = ruleset;
    this.setup = setup;
    this.seed = seed;
    const input = { options: setup.options, key: keyOf(seed), script: setup.script ?? {} };
    this.#timeline = new Timeline(ruleset, input, (change) => this.#unreported.push(change));
    // Moves sent straight to the actor are reported too.
    this.#timeline.actor.subscribe(() => this.#sending || this.#report());
  }

  /** The XState actor, to watch and inspect. A legal move sent to it is logged; anything else is ignored. */
  get actor(): AnyActorRef {
    return this.#timeline.actor;
  }

  /** What `seat` may know; with no seat, what a spectator sees. */
  view(seat: number | null = null): V {
    const { state, phase, legal } = this.#timeline.position;
    const { options, round, scores, roundScores, winners, history } = state;
    if (seat !== null && !(Number.isInteger(seat) && seat >= 0 && seat < options.players)) {
      throw new RangeError(`There is no seat ${quote(seat)}: the seats are 0 to ${options.players - 1}.`);
    }
    const turn = phase === 'over' ? null : state.turn;
    const legalMoves = seat === turn ? legal : [];
    const shared: View = {
      phase,
      round,
      turn,
      seat,
      scores,
      roundScores,
      winners,
      legalMoves,
      options,
      history,
    };
    return copy(Object.assign(shared, this.#ruleset.view(state, phase, seat))) as V;
  }

  /** The moves of the seat on turn; empty only when the game is over. */
  legalMoves(): MoveOf<V>[] {
    return copy(this.#timeline.position.legal);
  }

  /** @throws IllegalMoveError, and changes nothing, if the rules do not allow the move now. */
  play(move: MoveOf<V>): void {
    const { position, actor } = this.#timeline;
    const legal = findMove(this.#ruleset, position, move);
    if (!legal) throw illegalMove(this.#ruleset, position, move);
    this.#send(() => actor.send(legal));
  }

  /** Takes back one move. False if there is none. */
  undo(): boolean {
    return this.goTo(this.#timeline.length - 1);
  }

  /** Makes again the move last taken back. False if there is none. */
  redo(): boolean {
    return this.goTo(this.#timeline.length + 1);
  }

  /** Calls `listener` after each move, undo and redo. Returns a function that stops it. */
  subscribe(listener: (change: Change<V>) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Every move so far. */
  history(): MoveOf<V>[] {
    return this.log.slice(0, this.length).map(({ move }) => copy(move));
  }

  save(): SavedGame<V> {
    const { id, rules } = this.#ruleset;
    const { options, ...extras } = copy(this.setup);
    return {
      format: SAVE_FORMAT,
      ruleset: id,
      rules,
      options,
      seed: this.seed,
      ...extras,
      moves: this.history(),
    };
  }

  /** @internal The seat on turn, without the cost of a view. */
  get turn(): number | null {
    const { phase, state } = this.#timeline.position;
    return phase === 'over' ? null : state.turn;
  }

  /** @internal The moves made, followed by those that redo would bring back. */
  get log(): readonly Entry<V>[] {
    return this.#timeline.log;
  }

  /** @internal How many moves are made. */
  get length(): number {
    return this.#timeline.length;
  }

  /** @internal Undoes or redoes, in one step, until `length` moves are made. */
  goTo(length: number): boolean {
    if (length < 0 || length > this.log.length || length === this.length) return false;
    this.#send(() => this.#timeline.goTo(length));
    return true;
  }

  /** Listeners are called once the actor is at rest, so that they can play a move and see it made. */
  #send(send: () => void): void {
    const nested = this.#sending;
    this.#sending = true;
    send();
    this.#sending = nested;
    if (!nested) this.#report();
  }

  #report(): void {
    if (this.#reporting) return;
    this.#reporting = true;
    for (let change; (change = this.#unreported.shift());) {
      for (const listener of [...this.#listeners]) {
        try {
          listener(copy(change));
        } catch (error) {
          // As with DOM events: one listener's fault stops neither the others nor the game.
          queueMicrotask(() => {
            throw error;
          });
        }
      }
    }
    this.#reporting = false;
  }
}

/** What fixes a game's luck. */
export interface Chance {
  /** The same seed gives the same dice and deals. Without one, 128 random bits are used. */
  seed?: string | number;
  script?: Script | string;
}

const CHANCE_KEYS = ['seed', 'script'];

export function createGame<V extends View>(
  ruleset: Ruleset<V>,
  options: GivenOptions<V['options'] & Options> = {},
  chance: Chance = {},
): Game<V> {
  if (!isRecord(chance)) {
    throw new SetupError(`The third argument must be like { seed: 'friday' }, not ${quote(chance)}.`, 'seed');
  }
  const other = Object.keys(chance).find((key) => !CHANCE_KEYS.includes(key));
  if (other) refuse(other, chance[other], `the third argument takes only ${either(CHANCE_KEYS)}`);
  return new Game(ruleset, readSetup(ruleset, options, chance.script), readSeed(chance.seed ?? freshSeed()));
}
