import { range } from 'pipworks/kit/rules';
import { halvesOf, otherHalf } from 'pipworks/kit/tiles';
import { FastTable, highestIn, laidIn, Links } from 'pipworks/kit/trains';
import { ChainFinder } from './chain.js';
import type { MexicanTrainView } from '../rules/view.js';

/** How many chains a seat looks at when it plans in a playout. */
const CHAINS = 300;

/** What a seat means to lay on its own train. */
interface Plan {
  finder: ChainFinder;
  tiles: Links;
  /** How many of them it has laid. */
  laid: number;
  isStale: boolean;
}

/** Trains go by their owners' seats, and the Mexican train comes last. */
export class MexicanTable extends FastTable<MexicanTrainView> {
  readonly pips: Int32Array;
  /** Whether each train is open to all. */
  readonly isPublic: Uint8Array;
  doubles: number[] = [];

  readonly #plans: Plan[];
  /** For each number, how many of its tiles are not on the table. */
  readonly #unlaid = new Int32Array(Links.NUMBERS);
  readonly #unlaidAtFirst = new Int32Array(Links.NUMBERS);
  #toOpen = 0;
  #hasLaid = false;

  constructor(view: MexicanTrainView) {
    super(view);
    this.pips = new Int32Array(view.arms.length);
    this.isPublic = new Uint8Array(view.arms.length);
    this.#plans = range(view.options.players).map(() => ({
      finder: new ChainFinder(),
      tiles: Links.of(),
      laid: 0,
      isStale: true,
    }));
    this.#unlaidAtFirst.fill(view.options.set + 1)[view.engine]--;
    for (const tile of laidIn(view)) for (const half of new Set(halvesOf(tile))) this.#unlaidAtFirst[half]--;
  }

  protected resetArms(): void {
    const { arms, doubles, toOpen, seat } = this.view;
    arms.forEach(({ pips, marked }, train) => {
      this.pips[train] = pips;
      this.isPublic[train] = Number(marked || train === this.hands.length);
    });
    this.doubles = doubles.map((end) => this.#trainAt(end));
    this.#unlaid.set(this.#unlaidAtFirst);
    this.#toOpen = toOpen;
    this.#hasLaid = arms[seat!].tiles.length > 0;
    for (const plan of this.#plans) plan.isStale = true;
  }

  protected layNamed(tile: string, end: string): void {
    const train = this.#trainAt(end);
    this.lay(train, otherHalf(tile, this.pips[train]));
  }

  protected override isOver(): boolean {
    return this.isOut && !this.#toOpen;
  }

  protected override draw(): void {
    super.draw();
    this.#plans[this.turn].isStale = true;
  }

  protected override pass(): void {
    if (!this.#toOpen || !this.#hasLaid) this.isPublic[this.turn] = 1;
    this.endTurn();
  }

  protected override endTurn(): void {
    super.endTurn();
    if (this.#toOpen) this.#toOpen--;
    this.#hasLaid = false;
  }

  /** As the medium bot plays. */
  protected playByRule(): boolean {
    const { turn, pips, doubles } = this;
    const hand = this.hands[turn];
    const only = this.#toOpen ? turn : doubles.length ? doubles[0] : -1;
    if (only >= 0 && !hand[pips[only]]) {
      if (this.#toOpen && this.#hasLaid) this.drew = true;
      return false;
    }
    const plan = this.#plan();
    const next = plan.laid < plan.finder.length ? plan.finder.route[plan.laid] : -1;
    if (only === turn || (only < 0 && next >= 0 && this.isPublic[turn])) return this.lay(turn, next);
    if (only >= 0)
      return this.lay(only, highestIn(hand[pips[only]] & ~plan.tiles[pips[only]] || hand[pips[only]]));

    let [bestTrain, bestNumber, most] = [turn, next, next < 0 ? -Infinity : 0];
    for (let train = 0; train < pips.length; train++) {
      const at = pips[train];
      const spare = hand[at] & ~plan.tiles[at];
      if (!spare || !this.isPublic[train] || train === turn) continue;
      const others = spare & ~(1 << at);
      const number = spare & (1 << at) ? at : highestIn(others);
      const liking = others ? 1 + this.costOf(at, number) * (number === at ? 2 : 1) : -1;
      if (liking <= most) continue;
      bestTrain = train;
      bestNumber = number;
      most = liking;
    }
    this.steps += pips.length;
    return bestNumber >= 0 && this.lay(bestTrain, bestNumber);
  }

  #trainAt(end: string): number {
    return this.view.arms.findIndex((arm) => arm.end === end);
  }

  #plan(): Plan {
    const plan = this.#plans[this.turn];
    if (!plan.isStale) return plan;
    const { finder, tiles } = plan;
    let at = this.pips[this.turn];
    finder.find(this.hands[this.turn], at, CHAINS);
    this.steps += 4 + finder.visited;
    tiles.fill(0);
    for (let step = 0; step < finder.length; step++) {
      Links.add(tiles, at, finder.route[step]);
      at = finder.route[step];
    }
    plan.laid = 0;
    plan.isStale = false;
    return plan;
  }

  /** Lays the tile that leaves `number` open on a train. */
  protected lay(train: number, number: number): true {
    const { turn, pips } = this;
    const at = pips[train];
    this.#follow(train, at, number);
    this.shed(at, number);
    pips[train] = number;
    if (train === turn) this.isPublic[train] = 0;
    this.#unlaid[at]--;
    if (number !== at) this.#unlaid[number]--;
    if (this.doubles.length)
      this.doubles = this.doubles.filter((other) => other !== train && this.#unlaid[pips[other]]);
    const leavesDouble = number === at && this.#unlaid[at] > 0;
    if (leavesDouble) this.doubles.push(train);
    this.drew = false;
    this.#hasLaid = true;
    if (this.#toOpen ? !this.sizes[turn] : !leavesDouble) this.endTurn();
    return true;
  }

  /** A plan holds for as long as its tiles, and no others, go to its train. */
  #follow(train: number, at: number, number: number): void {
    const plan = this.#plans[this.turn];
    if (train === this.turn && plan.laid < plan.finder.length && plan.finder.route[plan.laid] === number) {
      plan.laid++;
      return Links.remove(plan.tiles, at, number);
    }
    if (plan.tiles[at] & (1 << number)) plan.isStale = true;
    if (train < this.#plans.length) this.#plans[train].isStale = true;
  }
}
