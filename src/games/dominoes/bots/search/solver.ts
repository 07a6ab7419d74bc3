import {
  best,
  estimate,
  focusAmong,
  range,
  type Analysis,
  type Focus,
  type Random,
  type Sliced,
  type Trials,
} from 'pipworks/kit/rules';
import { idOf, type Sampler } from 'pipworks/kit/tiles';
import { lackingMasks } from '../knowledge.js';
import { isKnockPlainlyBogus, offeredCall, worthOfTalk } from '../talk.js';
import { BOGUS_POINTS, isTalk, lastKnock } from '../../rules/calls.js';
import { ENDS } from '../../rules/line.js';
import { countSides } from '../../rules/scoring/facts.js';
import type { DominoMove } from '../../rules/state.js';
import { signature, type DominoView } from '../../rules/view.js';
import { imagineDeals } from './deals.js';
import { outlook, typicalGain, type Outlook } from './outlook.js';
import { Plan } from './plan.js';
import { playOut } from './playout.js';
import { FastTable } from './fast-table.js';
import { tellsOf } from './tells.js';

export interface DominoAnalysis extends Analysis<DominoMove> {
  /** The points that the mover's side expects from the rest of this hand, less the mean of the other sides'. */
  margin: number;
}

const EFFORT = { steps: 3_200_000, mostDeals: 5000 };
/** Deals that are weighed against the others' choices, for each one that is played out. */
const CANDIDATES = 5;
/** The chance that a bogus knock is called. */
const CAUGHT = 0.3;
/** When the game is as good as won or lost, the hand's points still decide between moves. */
const TIE_BREAK = 0.002;

/** Tries each move on imagined deals, and plays the hand out quickly from there. */
class Search implements Trials {
  steps = 0;
  /** By move: the sum of its margins, and how many there are. */
  readonly margins: [number, number][];

  readonly #table: FastTable;
  readonly #side: number;
  readonly #imagine: () => Sampler;
  readonly #chanceToWin: Outlook;
  readonly #mustCall: boolean;
  readonly #gain: number;
  readonly #plan = new Plan();
  readonly #tells?: (deal: Sampler) => number;
  #tiles!: Uint8Array;
  #seats!: number[];

  constructor(
    private readonly view: DominoView,
    private readonly moves: DominoMove[],
    private readonly random: Random,
  ) {
    this.#table = new FastTable(view, lackingMasks(view));
    this.#side = view.seat! % this.#table.sides;
    this.#imagine = imagineDeals(view, random);
    this.#tells = tellsOf(view);
    this.#chanceToWin = outlook(view, this.#side);
    this.#mustCall = !!offeredCall(view, 'domino');
    this.#gain = typicalGain(view.options);
    this.margins = moves.map(() => [0, 0]);
  }

  /** Draws one of several deals, each as likely as it makes the others' choices. */
  deal(): void {
    let total = 0;
    for (let tried = 0; tried < (this.#tells ? CANDIDATES : 1); tried++) {
      const deal = this.#imagine();
      const weight = this.#tells?.(deal) ?? 1;
      this.steps += 2 * deal.tiles.length;
      total += weight;
      if (this.random.fraction() * total > weight) continue;
      this.#tiles ??= deal.tiles.slice();
      this.#tiles.set(deal.tiles);
      this.#seats = deal.seats;
    }
  }

  attempt(index: number): number {
    const table = this.#table;
    table.reset(this.#tiles, this.#seats);
    this.#make(this.moves[index]);
    this.steps += this.#tiles.length + playOut(table, this.view.seat!, this.#plan, this.random);
    let margin = 0;
    for (let side = 0; side < table.sides; side++) {
      margin +=
        (table.scores[side] - this.view.scores[side]) * (side === this.#side ? 1 : -1 / (table.sides - 1));
    }
    this.margins[index][0] += margin;
    this.margins[index][1]++;
    const result = this.#chanceToWin(table.scores) + (TIE_BREAK * margin) / this.#gain;
    this.#plan.learn(result);
    return result;
  }

  #make(move: DominoMove): void {
    const table = this.#table;
    const { turn } = table;
    if (move.type === 'play') {
      table.play(
        table.hands[turn].indexOf(idOf(move.tile)),
        ENDS.indexOf(move.end ?? 'left'),
        this.#mustCall,
      );
    } else if (move.type === 'draw') {
      table.draw();
    } else if (move.type === 'pass') {
      if (table.canPlay(turn) && (table.mayDraw || this.random.fraction() < CAUGHT))
        table.give(turn + 1, BOGUS_POINTS);
      if (!table.over) table.pass();
    } else if (move.type === 'call' && move.call === 'bogus') {
      const accused = this.view.history[lastKnock(this.view)].seat;
      table.give(isKnockPlainlyBogus(this.view) || table.canPlay(accused) ? turn : accused, BOGUS_POINTS);
    } else if (move.type === 'call' && move.call === 'lockdown') {
      if (table.isBlocked) table.end({ how: 'lockdown', winner: turn });
      // A wrong call uses up the right to make it, which is put at a point to the next seat.
      else table.give(turn + 1, 1);
    }
  }
}

/** For each legal move, the first that comes to the same. */
function twinsOf(view: DominoView): number[] {
  const names = view.legalMoves.map((move) => signature(view, move));
  return names.map((name) => names.indexOf(name));
}

function* search(
  view: DominoView,
  random: Random,
  narrow: boolean,
  focus?: Focus<DominoMove>,
): Sliced<DominoAnalysis[]> {
  const twins = twinsOf(view);
  const distinct = range(twins.length).filter((index) => twins[index] === index);
  const trials = new Search(
    view,
    distinct.map((index) => view.legalMoves[index]),
    random,
  );
  const placeOf = (index: number): number => distinct.indexOf(twins[index]);
  const effort = { ...EFFORT, narrow, focus: focusAmong(view.legalMoves, focus, placeOf) };
  const estimates = yield* estimate(distinct.length, trials, effort);
  return view.legalMoves
    .map((move, index) => {
      const { value, error } = estimates[placeOf(index)];
      const [total, count] = trials.margins[placeOf(index)];
      return { move, value, error, unit: 'win-chance' as const, exact: false, margin: total / count };
    })
    .sort((a, b) => b.value - a.value || 0)
    .map((analysis) => ({ ...analysis, value: Math.min(1, Math.max(0, analysis.value)) }));
}

export function* analyse(
  view: DominoView,
  random: Random,
  _effort?: number,
  focus?: Focus<DominoMove>,
): Sliced<DominoAnalysis[]> {
  const { legalMoves, options, scores } = view;
  if (view.phase === 'scored') {
    const sides = countSides(options);
    const value = outlook(view, view.seat! % sides)(scores.slice(0, sides));
    return [{ move: legalMoves[0], value, unit: 'win-chance', exact: false, margin: 0 }];
  }
  if (!isTalk(view)) return yield* search(view, random, false, focus);
  const worth = worthOfTalk(view);
  return legalMoves
    .map((move) => ({ move, value: worth(move), unit: 'points' as const, exact: false, margin: worth(move) }))
    .sort((a, b) => b.value - a.value);
}

/** In a match that is all but decided, a hand still counts for this much, so that trifles are not taken for blunders. */
const LEAST_STAKE = 0.05;

/** Talk is valued in points, and play by the chance of winning the match. */
export function stake(view: DominoView): number {
  const { options, scores, seat } = view;
  const gain = typicalGain(options);
  if (isTalk(view)) return 2 * gain;
  const sides = countSides(options);
  const chance = outlook(view, seat! % sides);
  const after = (winner: number): number =>
    chance(scores.slice(0, sides).map((score, side) => score + (side === winner % sides ? gain : 0)));
  return Math.max(LEAST_STAKE, after(seat!) - after(seat! + 1));
}

/** The hard bot forgets no call and misses no fault. */
export function* choose(view: DominoView, random: Random): Sliced<DominoMove> {
  if (isTalk(view)) return best(view.legalMoves, worthOfTalk(view));
  const bogus = offeredCall(view, 'bogus');
  const certain = bogus && isKnockPlainlyBogus(view) ? bogus : offeredCall(view, 'domino');
  if (certain) return certain;
  if (twinsOf(view).every((twin) => twin === 0)) return view.legalMoves[0];
  return (yield* search(view, random, true))[0].move;
}
