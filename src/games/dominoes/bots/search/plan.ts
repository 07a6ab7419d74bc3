/** What has come of each choice in one situation. */
interface Node {
  visits: number;
  tries: Map<number, [count: number, total: number]>;
}

/** Visits before a situation's own results count for anything. */
const SETTLING = 8;
/** How much a seldom tried choice is favoured, in spreads of the results. */
const CURIOSITY = 0.4;
/** How much the rule of thumb counts, against results. */
const HABIT = 0.5;
/** How many of the seat's own moves are planned. */
const DEPTH = 4;

/**
 * The searcher's own later moves, learned as the deals are played out. A situation is named by the
 * public moves that led to it, so the plan can never depend on a tile that the seat would not have seen.
 */
export class Plan {
  readonly #nodes = new Map<number, Node>();
  readonly #path: [count: number, total: number][] = [];
  #node?: Node;
  #depth = 0;
  #spread = 0.1;
  #mean = 0;
  #results = 0;

  /** Whether there is experience to go by in this situation. */
  enter(situation: number): boolean {
    if (this.#depth++ >= DEPTH) return false;
    let node = this.#nodes.get(situation);
    if (!node) {
      node = { visits: 0, tries: new Map() };
      this.#nodes.set(situation, node);
    }
    node.visits++;
    if (node.visits > SETTLING) {
      this.#node = node;
      return true;
    }
    this.#depth = DEPTH;
    return false;
  }

  /** An upper confidence bound, in which the rule of thumb's `liking` fades as results come in. */
  promise(choice: number, liking: number): number {
    const [count, total] = this.#node!.tries.get(choice) ?? [0, 0];
    if (!count) return 1e6 + liking;
    const doubt =
      CURIOSITY * Math.sqrt(Math.sqrt(this.#node!.visits) / count) + (HABIT * liking) / Math.sqrt(count);
    return total / count + this.#spread * doubt;
  }

  take(choice: number): void {
    const { tries } = this.#node!;
    if (!tries.has(choice)) tries.set(choice, [0, 0]);
    this.#path.push(tries.get(choice)!);
  }

  learn(result: number): void {
    for (const tried of this.#path) {
      tried[0]++;
      tried[1] += result;
    }
    this.#path.length = this.#depth = 0;
    this.#mean += (result - this.#mean) / ++this.#results;
    this.#spread += (Math.abs(result - this.#mean) - this.#spread) / this.#results;
  }
}
