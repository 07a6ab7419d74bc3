import { RANK } from 'pipworks/kit/cards';
import { fallsOf, type Fall } from 'pipworks/kit/dice';
import { ascending, range, unique } from 'pipworks/kit/rules';
import { has, madeBy, offeredOn } from '../rules/match.js';
import { RANKS, rollsOf, WHOLE_SUIT } from '../rules/odds.js';
import type { DiceCardsOptions } from '../rules/options.js';

function nameOf(dice: readonly number[]): string {
  return [...dice].sort(ascending).join();
}

/** The ways some dice can fall, numbered. */
class Falls {
  readonly all: Fall[];
  readonly dice: number[][];
  readonly #places: Map<string, number>;

  constructor(count: number, sides: number) {
    this.all = [...fallsOf(count, sides)];
    this.dice = this.all.map(({ dice }) => dice);
    this.#places = new Map(this.dice.map((dice, place) => [nameOf(dice), place]));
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
  /** `added[n][kept * sides + face - 1]`: the fall with one more die, among `falls[n]`. */
  readonly added: Int16Array[];
  /** `kept[n][roll]`: what may be kept of a roll when `n + 1` dice are picked up. */
  readonly kept: number[][][];
  readonly #offered: number[][][];

  constructor(options: DiceCardsOptions) {
    const { dice, sides, reroll } = options;
    const falls = range(reroll + 1).map((lifted) => new Falls(dice - lifted, sides));
    this.falls = falls;
    this.chances = Float64Array.from(falls[0].all, ({ ways }) => ways / rollsOf(options));

    this.added = range(reroll).map((n) =>
      Int16Array.from(
        falls[n + 1].dice.flatMap((kept) => range(sides, 1).map((face) => falls[n].placeOf([...kept, face]))),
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
    const made = falls[0].dice.map((roll) => madeBy(roll, options));
    this.#offered = [0, 1 << RANK.two, 1 << RANK.queen, (1 << RANK.two) | (1 << RANK.queen)].map((gone) =>
      made.map((each) => RANKS.filter((rank) => has(offeredOn(WHOLE_SUIT ^ gone, each), rank))),
    );
  }

  /** The ranks that each roll offers. Only the Two and the Queen change what the others need. */
  offered(hasTwo: boolean, hasQueen: boolean): number[][] {
    return this.#offered[(hasTwo ? 0 : 1) + (hasQueen ? 0 : 2)];
  }
}
