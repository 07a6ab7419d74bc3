import {
  best,
  compare,
  estimate,
  focusAmong,
  range,
  type Analysis,
  type Focus,
  type Random,
  type Sliced,
  type Trials,
} from 'pipworks/kit/rules';
import { idOf, Sampler } from 'pipworks/kit/tiles';
import { ALL_POINTS, bidOf, dealerOf, isMade, LOWEST_BID, trumpsFor, type Bid } from '../rules/bids.js';
import type { FortyTwoMove } from '../rules/rules.js';
import { follows, type Trump } from '../rules/tricks.js';
import type { FortyTwoView } from '../rules/view.js';
import { appraise, bidByThumb, type Appraisal } from './bidding.js';
import { playByThumb } from './play.js';
import { FastTricks, maskOf, rankingFor, tilesIn, unseenTiles } from './fast-tricks.js';
import { voidsOf } from './voids.js';

const EFFORT = { steps: 600_000, mostDeals: 1200 };
/** An appraisal costs about as much as this many plays. */
const APPRAISAL_STEPS = 500;
/** Deals tried before one is taken in which the bidder has few trumps. */
const TRIES = 12;

/** The chance of getting `ours` more marks before the others get `theirs`, if each is an even chance. */
function race(ours: number, theirs: number): number {
  if (ours <= 0 || theirs <= 0) return Number(ours <= 0);
  const row = range(theirs + 1).map((needed): number => (needed ? 1 : 0));
  for (let step = 0; step < ours; step++)
    for (let at = 1; at <= theirs; at++) row[at] = (row[at] + row[at - 1]) / 2;
  return row[theirs];
}

/** Tries each move on deals that fit what has been played, with everyone going on by the rules of thumb. */
class Search implements Trials {
  steps = 0;
  readonly #sampler: Sampler;
  readonly #races = new Map<number, number>();
  #hands: number[] = [];
  #appraisals: Appraisal[] = [];

  /** `trumpFor` says what this seat would name on a bid. */
  constructor(
    private readonly view: FortyTwoView,
    private readonly moves: readonly FortyTwoMove[],
    private readonly random: Random,
    private readonly trumpFor?: (bid: Bid) => Trump,
  ) {
    const voids = voidsOf(view);
    const slots = view.handSizes.flatMap((size, seat) =>
      range(seat === view.seat ? 0 : size).map(() => ({
        seat,
        allows: (tile: string) => !voids[seat].some((suit) => follows(tile, suit, view)),
      })),
    );
    this.#sampler = new Sampler(unseenTiles(view), slots);
  }

  deal(): void {
    const { view } = this;
    const sampler = this.#sampler;
    this.#appraisals = [];
    for (let tries = 0; tries < TRIES && (tries === 0 || !this.#suitsBidder()); tries++) {
      sampler.sample(this.random);
      this.#hands = range(4).map((seat) => (seat === view.seat ? maskOf(view.hand) : 0));
      sampler.seats.forEach((seat, slot) => {
        this.#hands[seat] |= 1 << sampler.tiles[slot];
      });
      this.steps += sampler.seats.length;
    }
    if (view.bid && view.bid.seat !== view.seat && view.trump === null) this.#strengthen(view.bid);
  }

  /** The chance of winning the game once this hand is over. */
  attempt(index: number): number {
    const { view } = this;
    const move = this.moves[index];
    const bid = move.type === 'bid' || move.type === 'pass' ? this.#auction(move) : view.bid;
    if (!bid) return this.#chanceWith(0);
    const named = move.type === 'trump' ? move.suit : view.trump;
    const trump = named ?? (bid.seat === view.seat ? this.trumpFor!(bid) : this.#appraisal(bid.seat).trump);
    const leader = move.type === 'play' ? view.seat! : bid.seat;
    const table = new FastTricks(
      rankingFor({ trump, options: view.options }),
      { bid, taken: view.taken, trick: view.trick },
      [...this.#hands],
      leader,
    );
    if (move.type === 'play') table.play(idOf(move.tile));
    // A bid is settled only between tricks.
    const outcome = (): boolean | null =>
      table.led >= 0 ? null : isMade(bid, trump, table.taken, !table.hands[table.turn]);
    let made = outcome();
    while (made === null) {
      table.play(playByThumb(table));
      made = outcome();
      this.steps += 4;
    }
    return this.#chanceWith(made === (bid.seat % 2 === view.seat! % 2) ? bid.marks : -bid.marks);
  }

  /** Nobody names a suit of trumps without holding a few. */
  #suitsBidder(): boolean {
    const { bid, trump, seat, history } = this.view;
    if (!bid || trump === null || bid.seat === seat) return true;
    const played = history.flatMap((each) =>
      each.seat === bid.seat && each.move.type === 'play' ? [each.move.tile] : [],
    );
    const { trumps } = rankingFor(this.view);
    return !trumps || tilesIn((this.#hands[bid.seat] | maskOf(played)) & trumps).length >= 3;
  }

  #appraisal(seat: number): Appraisal {
    if (!this.#appraisals[seat]) this.steps += APPRAISAL_STEPS;
    this.#appraisals[seat] ??= appraise(tilesIn(this.#hands[seat]));
    return this.#appraisals[seat];
  }

  #auction(move: FortyTwoMove): Bid | null {
    const { view } = this;
    const dealer = dealerOf(view.round);
    let seat = view.seat!;
    let bid = move.type === 'bid' ? bidOf(seat, move) : view.bid;
    while (seat !== dealer) {
      seat = (seat + 1) % 4;
      const over = bidByThumb(this.#appraisal(seat), seat, bid, !bid && view.forced && seat === dealer);
      if (over) bid = bidOf(seat, over);
    }
    return bid;
  }

  /** A seat that has bid holds a hand worth it, which an imagined one seldom is: it gets the best of the three. */
  #strengthen(bid: Bid): void {
    const others = range(4).filter((seat) => seat !== this.view.seat);
    const strongest = best(others, (seat) => this.#appraisal(seat).points);
    for (const list of [this.#hands, this.#appraisals])
      [list[bid.seat], list[strongest]] = [list[strongest], list[bid.seat]];
  }

  #chanceWith(marks: number): number {
    if (!this.#races.has(marks)) this.#races.set(marks, chanceWith(this.view, marks));
    return this.#races.get(marks)!;
  }
}

/** `marks` are this side's gain, or if negative the other's. */
function chanceWith({ options, scores, seat }: FortyTwoView, marks: number): number {
  return race(
    options.target - scores[seat!] - Math.max(0, marks),
    options.target - scores[(seat! + 1) % 4] + Math.min(0, marks),
  );
}

/** Before bidding, finds the trumps that would serve a bid of points best, and those for a bid of marks. */
function* planTrumps(view: FortyTwoView, random: Random): Sliced<(bid: Bid) => Trump> {
  const plans: Trump[] = [];
  for (const points of [LOWEST_BID + 1, ALL_POINTS]) {
    const bid = { seat: view.seat!, points, marks: 1 };
    const trumps = trumpsFor(bid, view.options);
    const search = new Search(
      { ...view, bid },
      trumps.map((suit) => ({ type: 'trump', suit })),
      random,
    );
    const means = yield* compare(trumps.length, search, {
      steps: EFFORT.steps / 4,
      mostDeals: 200,
      narrow: true,
    });
    plans.push(trumps[means.indexOf(Math.max(...means))]);
  }
  return ({ points }) => plans[Number(points === ALL_POINTS)];
}

function* search(
  view: FortyTwoView,
  random: Random,
  narrow: boolean,
  focus?: Focus<FortyTwoMove>,
): Sliced<Analysis<FortyTwoMove>[]> {
  const { legalMoves, phase } = view;
  const trumpFor = phase === 'bidding' ? yield* planTrumps(view, random) : undefined;
  const values =
    phase === 'scored'
      ? [{ value: chanceWith(view, 0), error: 0 }]
      : yield* estimate(legalMoves.length, new Search(view, legalMoves, random, trumpFor), {
          ...EFFORT,
          narrow,
          focus: focusAmong(legalMoves, focus),
        });
  return legalMoves
    .map((move, index): Analysis<FortyTwoMove> => {
      const { value, error } = values[index];
      return { move, value, error, unit: 'win-chance', exact: false };
    })
    .sort((a, b) => b.value - a.value);
}

export function analyse(
  view: FortyTwoView,
  random: Random,
  _effort?: number,
  focus?: Focus<FortyTwoMove>,
): Sliced<Analysis<FortyTwoMove>[]> {
  return search(view, random, false, focus);
}

export function stake(view: FortyTwoView): number {
  const marks = view.bid?.marks ?? 1;
  return chanceWith(view, marks) - chanceWith(view, -marks);
}

export function* choose(view: FortyTwoView, random: Random): Sliced<FortyTwoMove> {
  return (yield* search(view, random, true))[0].move;
}
