import type { Sliced } from 'pipworks/kit/rules';
import type { Payoff } from '../payoff.js';
import { Branches, NONE } from './branches.js';
import { SEATS, type MaskTable } from './mask-table.js';
import { KNOCK } from './masks.js';
import { Choices } from './styles.js';
import type { Worlds } from './worlds.js';

/** Fewer sampled worlds than this say too little about which move is best. */
const FEWEST_TO_PLAN = 4;
/**
 * How much a sampled world's own result counts towards the move that it is given. In full, that is a glimpse of its hidden
 * tiles, and chances come out too high. Not at all, and they come out too low, as the real choice will have more to go on.
 */
const OWN_SAY = 0.5;
const STEPS_PER_SLICE = 2000;
/** Scoring a hand costs about as much as looking at this many moves. */
const STEPS_TO_SCORE = 3;

/** From 0 up to 1. It is the same for a seat's nth tile in a world, whatever was played before. */
function luckOf(whim: number, table: MaskTable): number {
  let bits = Math.imul(whim ^ Math.imul(4 * table.tilesOf(table.turn) + table.turn, 0x9e3779b1), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return (bits >>> 8) / 0x1000000;
}

/**
 * Plays many worlds forward together. They part where the others would play differently, so those that reach one of the
 * searcher's later turns are just those that it could not tell apart, and it chooses by how they all turn out.
 *
 * Given every world, it follows each move that the others might make, and so finds the best play against their styles
 * exactly. Given a sample, it follows one in each world, and plays by rule of thumb once few worlds are left together.
 */
export class Lookahead {
  steps = 0;
  readonly #seat: number;
  readonly #payoff: Payoff;
  /** Both go by how many moves ahead they are. */
  readonly #tables: MaskTable[];
  readonly #branches: Branches[] = [];
  readonly #scratch: MaskTable;
  readonly #choices = new Choices();
  readonly #totals = new Float64Array(KNOCK);
  #worlds!: Worlds;
  #isWhole = false;
  #pauseAt = STEPS_PER_SLICE;
  #limit = Infinity;

  constructor(table: MaskTable, payoff: Payoff) {
    this.#seat = table.turn;
    this.#payoff = payoff;
    this.#tables = [table];
    this.#scratch = table.clone();
  }

  /** What comes of a move in each of a sample of worlds. The entries go by world, and hold until the next call. */
  estimate(move: number, worlds: Worlds): Sliced<Branches> {
    this.#isWhole = false;
    this.#limit = Infinity;
    return this.#start(move, worlds);
  }

  /** The same for all the worlds that there are, unless `steps` would pass the limit. */
  *solve(move: number, worlds: Worlds, limit: number): Sliced<Branches | undefined> {
    this.#isWhole = true;
    this.#limit = limit;
    const solved = yield* this.#start(move, worlds);
    return this.steps > limit ? undefined : solved;
  }

  *#start(move: number, worlds: Worlds): Sliced<Branches> {
    this.#worlds = worlds;
    const branches = this.#cleared(0);
    for (let world = 0; world < worlds.size; world++) branches.add(move, NONE, world, worlds.weights[world]);
    yield;
    yield* this.#follow(0);
    yield;
    return branches;
  }

  #cleared(depth: number): Branches {
    this.#branches[depth] ??= new Branches();
    this.#tables[depth + 1] ??= this.#scratch.clone();
    this.#branches[depth].clear();
    return this.#branches[depth];
  }

  /** Fills in what comes of each entry at this depth. */
  *#follow(depth: number): Sliced<void> {
    const branches = this.#branches[depth];
    const table = this.#tables[depth + 1];
    for (let at = 0; at < branches.moveCount && this.steps <= this.#limit; at++) {
      const move = branches.moves[at];
      table.copy(this.#tables[depth]).make(move);
      const isPlayedOut = table.isDecided || (!this.#isWhole && branches.counts[move] < FEWEST_TO_PLAN);
      const after = isPlayedOut ? undefined : this.#cleared(depth + 1);
      for (let entry = branches.first[move]; entry !== NONE;) {
        entry = this.#advance(table, branches, entry, after);
        if (this.steps < this.#pauseAt) continue;
        this.#pauseAt = this.steps + STEPS_PER_SLICE;
        yield;
      }
      if (!after?.size) continue;
      yield* this.#follow(depth + 1);
      if (table.turn === this.#seat && after.moveCount > 1) this.#takeBest(after, branches);
      else this.#takeAll(after, branches);
      if (after.size > STEPS_PER_SLICE) yield;
    }
  }

  /** Takes a list's entries one move on, or with no `after` to the hand's end. Returns the one at which it paused. */
  #advance(table: MaskTable, branches: Branches, from: number, after?: Branches): number {
    const { hands } = this.#worlds;
    let entry = from;
    for (; entry !== NONE && this.steps < this.#pauseAt; entry = branches.next[entry]) {
      const world = branches.world[entry];
      for (let seat = 0; seat < SEATS; seat++) table.dealt[seat] = hands[world * SEATS + seat];
      if (after && !table.isOver) this.#branch(table, after, entry, world, branches.weight[entry]);
      else this.#playOut(table, branches, entry);
    }
    return entry;
  }

  #branch(table: MaskTable, after: Branches, entry: number, world: number, weight: number): void {
    const choices = this.#choices;
    const { styles, whims } = this.#worlds;
    const style = styles[world * SEATS + table.turn];
    this.steps += 1 + choices.list(table);
    if (table.turn === this.#seat) {
      for (let at = 0; at < choices.count; at++) after.add(choices.moves[at], entry, world, weight);
    } else if (this.#isWhole) {
      choices.weigh(table, style);
      for (let at = 0; at < choices.count; at++)
        after.add(choices.moves[at], entry, world, weight * choices.chances[at]);
    } else {
      after.add(choices.draw(table, style, luckOf(whims[world], table)), entry, world, weight);
    }
  }

  #playOut(from: MaskTable, branches: Branches, entry: number): void {
    const table = this.#scratch.copy(from);
    const choices = this.#choices;
    const { styles, whims } = this.#worlds;
    const world = branches.world[entry];
    while (!table.isOver) {
      const count = choices.list(table);
      this.steps += count;
      if (count === 1 || table.turn === this.#seat) table.make(choices.moves[choices.soundest(table)]);
      else table.make(choices.draw(table, styles[world * SEATS + table.turn], luckOf(whims[world], table)));
    }
    table.settle();
    this.steps += STEPS_TO_SCORE;
    const { chance, margin } = this.#payoff.remembered(table.scores);
    branches.chance[entry] = chance * branches.weight[entry];
    branches.margin[entry] = margin * branches.weight[entry];
  }

  #takeAll(after: Branches, branches: Branches): void {
    for (let entry = 0; entry < after.size; entry++) {
      branches.chance[after.parent[entry]] += after.chance[entry];
      branches.margin[after.parent[entry]] += after.margin[entry];
    }
  }

  /** At the searcher's own turn, each world has an entry for each move, side by side. */
  #takeBest(after: Branches, branches: Branches): void {
    const { chance, margin, moveCount, size } = after;
    const payoff = this.#payoff;
    const totals = this.#totals.fill(0, 0, moveCount);
    for (let entry = 0; entry < size; entry++)
      totals[entry % moveCount] += payoff.worthOf(chance[entry], margin[entry]);
    const discount = this.#isWhole ? 0 : 1 - OWN_SAY;
    for (let first = 0; first < size; first += moveCount) {
      let chosen = first;
      let most = -Infinity;
      for (let entry = first; entry < first + moveCount; entry++) {
        const total = totals[entry - first] - discount * payoff.worthOf(chance[entry], margin[entry]);
        if (total <= most) continue;
        most = total;
        chosen = entry;
      }
      branches.chance[after.parent[first]] = chance[chosen];
      branches.margin[after.parent[first]] = margin[chosen];
    }
  }
}
