import { best, isAnswered, range, sum, type Random, type Sliced } from 'pipworks/kit/rules';
import type { DominoMove } from '../../../rules/state.js';
import type { DominoView } from '../../../rules/view.js';
import { tilesInPlay, type Aim, type Worth } from '../aim.js';
import { Payoff } from '../payoff.js';
import { Belief } from './belief.js';
import { Lookahead } from './lookahead.js';
import { maskMove, positionOf } from './position.js';
import { Tally } from './tally.js';

/** The search for the hands that `suitsMasks`. It solves an ending, and samples before that. */

const STEPS = 580_000;
/** A review shares this out among the tiles that were dealt, so that a hand takes about as long whoever plays. */
const STEPS_TO_REVIEW_A_HAND = 12_000_000;
/** Roughly how many times the work of solving grows with each tile that is still held. */
const WORK_PER_TILE = 1.45;
/** In worlds. */
const FIRST_ROUND = 300;
const LARGEST_ROUND = 16_000;
/** Each round has this many times the worlds of the one before, and so plans further ahead. */
const GROWTH = 3;
/** That makes each of its worlds about this much more work. */
const DEARER = 1.2;
/** In standard errors. */
const CLEARLY_WORSE = 2.8;
const ROUNDING = 1e-12;

class BlockSearch {
  readonly #moves: number[];
  readonly #payoff: Payoff;
  readonly #belief: Belief;
  readonly #lookahead: Lookahead;
  readonly #tilesHeld: number;
  readonly #effort: number;

  constructor(view: DominoView, moves: DominoMove[], effort: number) {
    const position = positionOf(view);
    this.#moves = moves.map((move) => maskMove(position.table, move));
    this.#payoff = new Payoff(view);
    this.#belief = new Belief(position);
    this.#lookahead = new Lookahead(position.table, this.#payoff);
    this.#tilesHeld = sum(view.handSizes);
    this.#effort = effort;
  }

  get #steps(): number {
    return this.#belief.steps + this.#lookahead.steps;
  }

  /** Goes through every deal, style and reply; `undefined` if that is too much work. */
  *solve(): Sliced<Worth[] | undefined> {
    const perWorld = range(this.#tilesHeld).reduce((steps) => steps * WORK_PER_TILE, 2 * this.#moves.length);
    const limit = this.#effort / 2;
    if (this.#belief.count * perWorld > limit) return undefined;
    const worlds = yield* this.#belief.everyWorld();
    const whole = worlds.weights.reduce((a, b) => a + b);
    const worths: Omit<Worth, 'exact'>[] = [];
    const chances: number[] = [];
    for (const move of this.#moves) {
      const solved = yield* this.#lookahead.solve(move, worlds, limit);
      if (!solved) return undefined;
      const [chance, margin] = [solved.chance, solved.margin].map(
        (each) => each.subarray(0, worlds.size).reduce((a, b) => a + b) / whole,
      );
      chances.push(chance);
      worths.push({ value: this.#payoff.worthOf(chance, margin), error: 0, margin });
    }
    // Every reply has some chance, so a match that is always won, or always lost, is so however the others play.
    const exact =
      this.#payoff.isFinal && chances.every((chance) => chance < ROUNDING || chance > 1 - ROUNDING);
    return worths.map((worth) => ({ ...worth, exact }));
  }

  /** Tries the moves on ever larger samples of worlds, until the aim is met or the effort is spent. */
  *sample(random: Random, { narrow, focus }: Aim): Sliced<Worth[]> {
    const tallies = this.#moves.map(() => new Tally());
    let running = range(tallies.length);
    const leader = (): Tally => tallies[best(running, (move) => tallies[move].value)];
    for (let size = FIRST_ROUND; ;) {
      const before = this.#steps;
      const worlds = yield* this.#belief.sample(size, random);
      const forWorlds = this.#steps - before;
      for (const move of running)
        tallies[move].add(worlds, yield* this.#lookahead.estimate(this.#moves[move], worlds), this.#payoff);
      const perMove = (this.#steps - before - forWorlds) / running.length;
      if (narrow || focus) {
        const leading = leader();
        running = running.filter((move) => {
          const { gap, error } = tallies[move].gapTo(leading);
          return move === focus?.move || gap <= CLEARLY_WORSE * error;
        });
        if (running.length === 1) break;
        if (focus && isAnswered(focus, running, (move) => tallies[focus.move].gapTo(tallies[move]))) break;
      }
      // A round that would leave too little for another takes all that is left.
      const affordable =
        (size * (this.#effort - this.#steps)) / (DEARER * (forWorlds + perMove * running.length));
      const next = Math.floor(
        Math.min(LARGEST_ROUND, affordable < 2 * GROWTH * size ? affordable : GROWTH * size),
      );
      if (size === LARGEST_ROUND || next < size) break;
      size = next;
    }
    const leading = leader();
    return tallies.map((tally, move) => {
      const { gap, error } = tally.gapTo(leading);
      const value = running.includes(move) ? tally.value : leading.value - Math.abs(gap);
      return { value, error, margin: tally.margin, exact: false };
    });
  }
}

/** What each of these moves is worth. No two of them may come to the same. */
export function* searchBlock(
  view: DominoView,
  moves: DominoMove[],
  random: Random,
  aim: Aim,
): Sliced<Worth[]> {
  const effort = aim.focus ? STEPS_TO_REVIEW_A_HAND / tilesInPlay(view.options) : STEPS;
  const search = new BlockSearch(view, moves, effort);
  return (yield* search.solve()) ?? (yield* search.sample(random, aim));
}
