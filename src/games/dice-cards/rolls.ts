import { ascending, range, unique } from '../../engine/data.js';
import { allRolls, FACES } from '../../engine/dice.js';
import { QUEEN, TWO } from '../cards.js';
import { offers } from './rules.js';

export const RANKS = range(13, 1);

function nameOf(dice: readonly number[]): string {
  return [...dice].sort(ascending).join('');
}

/** The ways some dice can fall when their order is ignored. */
class Falls {
  readonly dice: number[][];
  readonly #places: Map<string, number>;

  constructor(count: number) {
    const names = unique(allRolls(count).map(nameOf));
    this.dice = names.map((name) => [...name].map(Number));
    this.#places = new Map(names.map((name, place) => [name, place]));
  }

  placeOf(dice: readonly number[]): number {
    return this.#places.get(nameOf(dice))!;
  }
}

/** The rules of `offers` and of re-rolls, worked out once into tables that a solver can run through quickly. */
export class Rolls {
  /** By the number of dice picked up: the full roll, then what is kept when one or two are rolled again. */
  readonly falls: Falls[];
  readonly chances: Float64Array;
  /** `added[n][kept * 6 + face - 1]`: the fall with one more die, among `falls[n]`. */
  readonly added: Int16Array[];
  /** `kept[n][roll]`: what may be kept of a roll when `n + 1` dice are picked up. */
  readonly kept: number[][][];
  readonly #offered: number[][][];

  constructor(dice: number, reroll: number) {
    const falls = range(reroll + 1).map((lifted) => new Falls(dice - lifted));
    this.falls = falls;
    const ordered = allRolls(dice);
    this.chances = new Float64Array(falls[0].dice.length);
    for (const roll of ordered) this.chances[falls[0].placeOf(roll)] += 1 / ordered.length;

    this.added = range(reroll).map((n) =>
      Int16Array.from(
        falls[n + 1].dice.flatMap((kept) => FACES.map((face) => falls[n].placeOf([...kept, face]))),
      ),
    );
    const lessOne = (roll: number[]): number[][] =>
      roll.map((_, die) => roll.filter((_, other) => other !== die));
    this.kept = range(reroll).map((n) =>
      falls[0].dice.map((roll) => {
        const keeps = n === 0 ? lessOne(roll) : lessOne(roll).flatMap(lessOne);
        return unique(keeps.map((kept) => falls[n + 1].placeOf(kept)));
      }),
    );
    this.#offered = [[], [TWO], [QUEEN], [TWO, QUEEN]].map((gone: number[]) => {
      const ranks = RANKS.filter((rank) => !gone.includes(rank));
      return falls[0].dice.map((roll) => [...offers(roll, ranks).keys()]);
    });
  }

  /** The ranks that each roll offers. Only the Two and the Queen change what the others need. */
  offered(hasTwo: boolean, hasQueen: boolean): number[][] {
    return this.#offered[(hasTwo ? 0 : 1) + (hasQueen ? 0 : 2)];
  }
}
