import { best, range } from '../../engine/data.js';
import type { Random } from '../../engine/random.js';
import type { Focus, Solver } from '../../engine/ruleset.js';
import type { Sliced } from '../../engine/bots/slices.js';
import type { Analysis } from '../../engine/view.js';
import { restOfSet } from '../tiles/tiles.js';
import { estimate, focusAmong, type Estimate } from '../../engine/bots/trials.js';
import type { FastTable } from './fast-table.js';
import { engineOf, laidIn } from './rules.js';
import type { TrainMove } from './state.js';
import type { TrainView } from './view.js';
import { samplerFor } from '../tiles/sampler-for.js';

const EFFORT = { steps: 2_500_000, mostDeals: 3000 };

interface Game<V extends TrainView> {
  createTable(view: V): FastTable<V>;
  /** Equal for moves after which the game would go on alike. */
  signature(view: V, move: TrainMove): string;
}

/** How many points less than the others, on average, the round costs this seat. */
function marginOf(costs: Int32Array, seat: number): number {
  let all = 0;
  for (const cost of costs) all += cost;
  return (all - costs[seat]) / (costs.length - 1) - costs[seat];
}

/** The hard bot and the hints: each move is played out on deals that fit what the seat has seen. */
export function trainSolver<V extends TrainView>({ createTable, signature }: Game<V>): Required<Solver<V>> {
  function* valuesOf(view: V, random: Random, narrow: boolean, focus?: Focus<TrainMove>): Sliced<Estimate[]> {
    const signatures = view.legalMoves.map((move) => signature(view, move));
    const distinct = range(signatures.length).filter(
      (index) => signatures.indexOf(signatures[index]) === index,
    );
    if (narrow && distinct.length === 1)
      return signatures.map(() => ({ value: 0, error: 0, isDropped: false }));
    const table = createTable(view);
    const { options, round, hand } = view;
    const sampler = samplerFor(
      view,
      restOfSet(options.set, [...hand, ...laidIn(view), engineOf(options, round)]),
    );
    const trials = {
      deal(): void {
        sampler.sample(random);
        table.steps += 4 * sampler.tiles.length;
      },
      attempt(index: number): number {
        table.reset(sampler);
        table.make(view.legalMoves[distinct[index]]);
        table.playOut();
        return marginOf(table.costs, view.seat!);
      },
      get steps(): number {
        return table.steps;
      },
    };
    const placeOf = (index: number): number => distinct.indexOf(signatures.indexOf(signatures[index]));
    const effort = { ...EFFORT, narrow, focus: focusAmong(view.legalMoves, focus, placeOf) };
    const values = yield* estimate(distinct.length, trials, effort);
    return signatures.map((_, index) => values[placeOf(index)]);
  }

  return {
    *analyse(view, random, _, focus) {
      const values = yield* valuesOf(view, random, false, focus);
      return view.legalMoves
        .map((move, index): Analysis<TrainMove> => {
          const { value, error } = values[index];
          return { move, value, error, unit: 'points', exact: false };
        })
        .sort((a, b) => b.value - a.value);
    },

    *choose(view, random) {
      const values = yield* valuesOf(view, random, true);
      return view.legalMoves[best(range(values.length), (index) => values[index].value)];
    },

    // A round that is lost leaves about three tiles in hand, and one that is won as many in the others'.
    stake: ({ options }) => 6 * options.set,
  };
}
