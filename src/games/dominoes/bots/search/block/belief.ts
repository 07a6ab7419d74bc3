import { range, type Random, type Sliced } from 'pipworks/kit/rules';
import { SEATS } from './mask-table.js';
import type { PastChoice, Position } from './position.js';
import { PossibleDeals } from './possible-deals.js';
import { AMONG_PARTNERS, AMONG_RIVALS, Choices, STYLES } from './styles.js';
import { Worlds } from './worlds.js';

/** Deals that are weighed against the others' choices, for each world that is kept. */
const CANDIDATES = 2;
const DEALS_PER_SLICE = 128;

/**
 * What the seat on turn should believe of the hidden tiles. A deal is as likely as it makes the tiles that the others
 * chose, summed over the styles that each may have. So a heavy tile that was passed over counts against its being held
 * only as far as that seat seems to shed weight.
 */
export class Belief {
  steps = 0;
  readonly #position: Position;
  readonly #deals: PossibleDeals;
  readonly #dealt: Int32Array;
  readonly #others: number[];
  /** By seat. */
  readonly #past: PastChoice[][];
  /** By seat and then by hand: where its odds are. */
  readonly #known: Map<number, number>[];
  /** For each hand that has been weighed: the odds of each style and its choices, and then their sum. */
  readonly #odds: number[] = [];
  readonly #choices = new Choices();

  constructor(position: Position) {
    const { table, choices } = position;
    const seats = range(table.players);
    this.#position = position;
    this.#deals = new PossibleDeals(table);
    this.#dealt = table.dealt.slice();
    this.#others = seats.filter((seat) => seat !== table.turn);
    this.#past = seats.map((seat) => choices.filter((choice) => choice.table.turn === seat));
    this.#known = seats.map(() => new Map());
  }

  /** How many worlds there are. */
  get count(): number {
    return this.#others.reduce((count) => count * STYLES, this.#deals.count);
  }

  /** Every world, with its odds for a weight. */
  *everyWorld(): Sliced<Worlds> {
    const worlds = new Worlds(this.count);
    const mixes = this.count / this.#deals.count;
    for (let deal = 0; deal < this.#deals.count; deal++) {
      this.#deals.deal(deal, this.#dealt);
      for (let mix = 0; mix < mixes; mix++) {
        const world = worlds.add(this.#dealt);
        let rest = mix;
        for (const seat of this.#others) {
          worlds.styles[world * SEATS + seat] = rest % STYLES;
          worlds.weights[world] *= this.#odds[this.#oddsOf(seat) + (rest % STYLES)];
          rest = Math.floor(rest / STYLES);
        }
      }
      if (worlds.size % DEALS_PER_SLICE < mixes) yield;
    }
    return worlds;
  }

  /** `size` worlds of equal weight. Both the deals that are weighed and those that are kept are taken at even strides. */
  *sample(size: number, random: Random): Sliced<Worlds> {
    const { count } = this.#deals;
    const weighed = Math.min(count, this.#position.choices.length ? CANDIDATES * size : size);
    const numbers = new Float64Array(weighed);
    const reach = new Float64Array(weighed);
    let total = 0;
    for (let at = 0; at < weighed; at++) {
      numbers[at] = weighed === count ? at : Math.floor(((at + random.fraction()) * count) / weighed);
      total += this.#likelihoodOf(numbers[at]);
      reach[at] = total;
      if (at % DEALS_PER_SLICE === 0) yield;
    }

    const worlds = new Worlds(size);
    const offset = random.fraction();
    for (let at = 0; worlds.size < size;) {
      while (at < weighed - 1 && reach[at] <= ((worlds.size + offset) * total) / size) at++;
      this.#addWorld(worlds, numbers[at], weighed === count ? worlds.size : at, random);
      if (worlds.size % DEALS_PER_SLICE === 0) yield;
    }
    return worlds;
  }

  #likelihoodOf(deal: number): number {
    this.#deals.deal(deal, this.#dealt);
    this.steps += 3;
    let likelihood = 1;
    for (const seat of this.#others) likelihood *= this.#odds[this.#oddsOf(seat) + STYLES];
    return likelihood;
  }

  #addWorld(worlds: Worlds, deal: number, origin: number, random: Random): void {
    this.#deals.deal(deal, this.#dealt);
    this.steps += 4;
    const world = worlds.add(this.#dealt);
    worlds.origins[world] = origin;
    worlds.whims[world] = random.fraction() * 0x40000000;
    for (const seat of this.#others) {
      const odds = this.#oddsOf(seat);
      let rest = random.fraction() * this.#odds[odds + STYLES];
      let style = 0;
      while (style < STYLES - 1 && rest >= this.#odds[odds + style]) rest -= this.#odds[odds + style++];
      worlds.styles[world * SEATS + seat] = style;
    }
  }

  /** Where the odds are for this seat's hand in the deal last dealt. */
  #oddsOf(seat: number): number {
    const hand = this.#past[seat].length ? this.#dealt[seat] : 0;
    let place = this.#known[seat].get(hand);
    if (place === undefined) {
      place = this.#weigh(seat, hand);
      this.#known[seat].set(hand, place);
    }
    return place;
  }

  #weigh(seat: number, hand: number): number {
    const { table: now, laid } = this.#position;
    const odds = this.#odds;
    const choices = this.#choices;
    const place = odds.length;
    for (const share of seat % now.sides === now.turn % now.sides ? AMONG_PARTNERS : AMONG_RIVALS)
      odds.push(share);
    now.dealt[seat] = hand | laid[seat];
    for (const { table, move } of this.#past[seat]) {
      this.steps += 2 * choices.list(table);
      if (choices.count === 1) continue;
      let made = 0;
      while (choices.moves[made] !== move) made++;
      for (let style = 0; style < STYLES; style++) {
        choices.weigh(table, style);
        odds[place + style] *= choices.chances[made];
      }
    }
    let total = 0;
    for (let style = 0; style < STYLES; style++) total += odds[place + style];
    odds.push(total);
    return place;
  }
}
