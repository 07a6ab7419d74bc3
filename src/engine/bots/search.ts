import type { AnyMachineSnapshot } from 'xstate';
import { Cache } from './cache.js';
import { Chart } from '../chart.js';
import { best, range, sum } from '../data.js';
import { Imagination } from './imagine.js';
import { checkpointOf, positionAt, viewOf, type Position } from '../position.js';
import { keyOf, pick, randomAt, type Random } from '../random.js';
import { sideOf } from '../rounds.js';
import type { Ruleset, Solver } from '../ruleset.js';
import type { Sliced } from './slices.js';
import { gapTo } from './trials.js';
import { isSettled, type Analysis, type MoveOf, type View } from '../view.js';

/** The bot of a game that has none of its own: it plays each move out, through the real statechart, in many imagined positions. */

/** In moves: all that one search may make, and the most for one line that ends with the round, or with a circuit. */
const MOST = { inAll: 6000, inRound: 300, inCircuit: 60 };
const MOVES_PER_SLICE = 50;

/** What one round of random play shows of a game. */
interface Shape {
  /** Whether points come during a round. Then one circuit of the table tells enough, and with less noise. */
  scoresAsItGoes: boolean;
  isOneRound: boolean;
}

class Search<V extends View> implements Solver<V> {
  readonly #ruleset: Ruleset<V>;
  readonly #shapes = new Cache<Shape>(4);

  constructor(ruleset: Ruleset<V>) {
    this.#ruleset = ruleset;
  }

  *analyse(view: V, random: Random, effort = 1): Sliced<Analysis<MoveOf<V>>[]> {
    const shape = this.#shapes.get(JSON.stringify(view.options), () => this.#learnShape(view.options));
    const unit = shape.isOneRound && !shape.scoresAsItGoes ? 'win-chance' : 'points';
    const imagination = new Imagination(this.#ruleset, view, random);
    const tried = view.legalMoves.map((move) => ({ move, values: [] as number[] }));
    let made = 0;
    while (made < effort * MOST.inAll) {
      const start = imagination.next();
      // Every move meets the same luck, so that less of it is left in their differences.
      const luck = keyOf(String(random.fraction()));
      made++;
      for (const { move, values } of tried.filter((each) => start.can(each.move))) {
        const [end, length] = yield* this.#playOut(imagination.chart, start, move, shape, randomAt(luck));
        values.push(unit === 'points' ? this.#marginAt(end, view) : this.#shareOfWin(end, view));
        made += length;
      }
      yield;
    }
    const meanOf = (values: number[]): number => sum(values) / (values.length || 1);
    const leader = best(tried, ({ values }) => meanOf(values)).values;
    return tried
      .map(({ move, values }): Analysis<MoveOf<V>> => ({
        move,
        value: meanOf(values),
        // A move that some imagined positions did not allow has no results to pair.
        ...(values.length === leader.length && values.length > 1 && { error: gapTo(leader, values).error }),
        unit,
        exact: false,
      }))
      .sort((a, b) => b.value - a.value);
  }

  #at(snapshot: AnyMachineSnapshot): Position<V> {
    return positionAt(this.#ruleset, checkpointOf(snapshot));
  }

  #learnShape(options: V['options']): Shape {
    const key = keyOf('shape');
    const random = randomAt(key);
    const chart = new Chart(this.#ruleset.machine, { options, key, script: {} });
    const first = this.#at(chart.initial);
    let position = first;
    for (let made = 0; made < MOST.inRound && !isSettled(position); made++) {
      if (String(position.state.scores) !== String(first.state.scores))
        return { scoresAsItGoes: true, isOneRound: false };
      position = this.#at(chart.next(position.snapshot, pick(position.legal, random)));
    }
    return { scoresAsItGoes: false, isOneRound: position.phase !== 'scored' };
  }

  /** The seats play as the game's medium bot does, or at random if it has none. */
  *#playOut(
    chart: Chart,
    start: AnyMachineSnapshot,
    first: MoveOf<V>,
    { scoresAsItGoes }: Shape,
    random: Random,
  ): Sliced<[end: Position<V>, length: number]> {
    const ruleset = this.#ruleset;
    const seat: number = start.context.turn;
    let position = this.#at(chart.next(start, first));
    let hasLeft = false;
    let length = 1;
    for (; length < (scoresAsItGoes ? MOST.inCircuit : MOST.inRound); length++) {
      const { turn, legal, snapshot } = position;
      if (isSettled(position) || !legal.length || (scoresAsItGoes && hasLeft && turn === seat)) break;
      hasLeft ||= turn !== seat;
      const usual = legal.length > 1 && ruleset.medium?.(viewOf(ruleset, position, turn), random);
      position = this.#at(chart.next(snapshot, usual || pick(legal, random)));
      if (length % MOVES_PER_SLICE === 0) yield;
    }
    return [position, length];
  }

  #sideOf({ options, seat }: V): number[] {
    return sideOf({ teams: !!this.#ruleset.hasTeams?.(options) }, seat!);
  }

  /** A game that has not ended counts as shared by all. */
  #shareOfWin({ state, phase }: Position<V>, view: V): number {
    const winners = phase === 'over' ? state.winners : range(view.options.players);
    return winners.includes(view.seat!) ? Math.min(1, this.#sideOf(view).length / winners.length) : 0;
  }

  /** The points gained on the other sides. Winning or losing the game counts as half the highest score more. */
  #marginAt({ state, phase }: Position<V>, view: V): number {
    const gains = state.scores.map((score, seat) => score - view.scores[seat]);
    const side = this.#sideOf(view);
    const others = gains.filter((_, seat) => !side.includes(seat));
    const margin = gains[view.seat!] - sum(others) / (others.length || 1);
    const stake = phase === 'over' && others.length ? Math.max(2, ...state.scores.map(Math.abs)) / 2 : 0;
    return (
      (this.#ruleset.isLowBest?.(view.options) ? -margin : margin) +
      (state.winners.includes(view.seat!) ? stake : -stake)
    );
  }
}

const searches = new WeakMap<object, unknown>();

export function searchOf<V extends View>(ruleset: Ruleset<V, Analysis>): Solver<V> {
  if (!searches.has(ruleset)) searches.set(ruleset, new Search(ruleset as Ruleset<V>));
  return searches.get(ruleset) as Solver<V>;
}
