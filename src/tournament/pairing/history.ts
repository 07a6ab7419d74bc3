import { filled } from '../../engine/data.js';
import { keyOf, randomAt, shuffled } from '../../engine/random.js';
import { activeIn } from '../results.js';
import type { SavedTournament } from '../state.js';

/** How often two entrants have done something together. */
class PairCounts {
  readonly #size: number;
  readonly #counts: Uint16Array;

  constructor(size: number) {
    this.#size = size;
    this.#counts = new Uint16Array(size * size);
  }

  of(a: number, b: number): number {
    return this.#counts[a * this.#size + b];
  }

  add(a: number, b: number): void {
    this.#counts[a * this.#size + b]++;
  }
}

export interface History {
  opposed: PairCounts;
  partnered: PairCounts;
  byes: number[];
}

export function historyOf({ entrants, rounds }: Pick<SavedTournament, 'entrants' | 'rounds'>): History {
  const { length } = entrants;
  const history = {
    opposed: new PairCounts(length),
    partnered: new PairCounts(length),
    byes: filled(length, 0),
  };
  for (const { tables, byes } of rounds) {
    for (const entrant of byes) history.byes[entrant]++;
    for (const { sides } of tables)
      for (const own of sides)
        for (const other of sides)
          for (const a of own)
            for (const b of other) history[own === other ? 'partnered' : 'opposed'].add(a, b);
  }
  return history;
}

/** Those who are still in, in an order that follows from the seed and `draw`. */
export function drawnOrder(cup: SavedTournament, draw = 0): number[] {
  return shuffled(activeIn(cup), randomAt(keyOf(cup.settings.seed), draw));
}
