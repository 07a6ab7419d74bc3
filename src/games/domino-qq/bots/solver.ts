import {
  Cache,
  estimate,
  focusAmong,
  pick,
  range,
  sum,
  type Analysis,
  type Focus,
  type Random,
  type Sliced,
  type Trials,
} from 'pipworks/kit/rules';
import { restOfSet } from 'pipworks/kit/tiles';
import {
  act,
  actionsOf,
  firstSeat,
  nextToSpeak,
  openBetting,
  potsOf,
  stillIn,
  takeAntes,
  type Action,
  type Betting,
} from '../rules/betting.js';
import { byTheOdds } from './bot.js';
import { HAND_SIZE, type QqMove } from '../rules/rules.js';
import { Standings } from './standings.js';
import type { QqView } from '../rules/view.js';

const EFFORT = { steps: 400_000, mostDeals: 600 };
/** How often another player is taken to act on a whim, not on their tiles. */
const WHIM = 0.15;
/** Hands tried for a seat before one is taken that does not fit its betting. */
const TRIES = 24;
/** How often the hard bot bets a poor hand that it would have checked, so that its bets tell less. */
const BLUFFS = 0.08;

const standings = new Cache<Standings>(2);

/** Each action of this hand so far, with the betting as it stood before it. */
function replay(view: QqView): { seat: number; action: Action; before: Betting }[] {
  const { options, round, scores, staked } = view;
  const start = { ...view, scores: scores.map((chips, seat) => chips + staked[seat]) };
  let betting: Betting = { options, round, ...takeAntes(start), ...openBetting(start, 3) };
  return view.history.map(({ seat, move, dealt }) => {
    const before = dealt === betting.dealt ? betting : { ...betting, ...openBetting(betting, dealt) };
    betting = { ...before, ...act(before, seat, move.type as Action) };
    return { seat, action: move.type as Action, before };
  });
}

/** Imagines hands that would have been bet as the others' were, and plays the betting out by the rule of thumb. */
class Search implements Trials {
  steps = 0;
  readonly #past: ReturnType<typeof replay>;
  readonly #betting: Betting;
  #hands: string[][] = [];

  constructor(
    private readonly view: QqView,
    private readonly standings: Standings,
    private readonly random: Random,
  ) {
    const { options, round, scores, staked, bets, folded, spoken, raises, dealt } = view;
    this.#betting = { options, round, scores, staked, bets, folded, spoken, raises, dealt };
    this.#past = replay(view);
  }

  deal(): void {
    const { view, random } = this;
    const pool = restOfSet(6, view.hand);
    const take = (count: number): string[] =>
      range(count).map(() => pool.splice(random.below(pool.length), 1)[0]);
    this.#hands = [];
    this.#hands[view.seat!] = [...view.hand, ...take(HAND_SIZE - view.hand.length)];
    for (const seat of stillIn(view).filter((each) => each !== view.seat)) {
      let hand = take(HAND_SIZE);
      for (let tries = 1; tries < TRIES && !this.#fits(seat, hand); tries++) {
        pool.push(...hand);
        hand = take(HAND_SIZE);
      }
      this.#hands[seat] = hand;
    }
  }

  /** The chips that the seat ends the hand with, over those that it has now. */
  attempt(move: number): number {
    const { view, random } = this;
    const us = view.seat!;
    let betting = { ...this.#betting, ...act(view, us, view.legalMoves[move].type as Action) };
    let seat = nextToSpeak(betting, us + 1);
    while (stillIn(betting).length > 1 && (seat !== undefined || betting.dealt < HAND_SIZE)) {
      if (seat === undefined) {
        betting = { ...betting, ...openBetting(betting, HAND_SIZE) };
        seat = nextToSpeak(betting, firstSeat(betting));
        continue;
      }
      const onWhim = seat !== us && random.fraction() < WHIM;
      const action = onWhim
        ? pick(actionsOf(betting, seat), random)
        : this.#expected(betting, seat, this.#hands[seat]);
      betting = { ...betting, ...act(betting, seat, action) };
      seat = nextToSpeak(betting, seat + 1);
    }
    const pots = potsOf(betting, (rival) => this.standings.strength(this.#hands[rival]));
    return (
      betting.scores[us] - view.scores[us] + sum(pots.map(({ chips, winner }) => (winner === us ? chips : 0)))
    );
  }

  #expected(betting: Betting, seat: number, hand: string[]): Action {
    this.steps += 20;
    const share = this.standings.share(hand.slice(0, betting.dealt));
    return byTheOdds(
      betting,
      seat,
      stillIn(betting).reduce((chance, rival) => (rival === seat ? chance : chance * share), 1),
    );
  }

  #fits(seat: number, hand: string[]): boolean {
    return this.#past.every(
      (past) =>
        past.seat !== seat ||
        this.#expected(past.before, seat, hand) === past.action ||
        this.random.fraction() < WHIM / 2,
    );
  }
}

function* standingsFor({ options }: QqView): Sliced<Standings> {
  const found = standings.get(String(options.bigOverSmall), () => new Standings(options));
  yield* found.prepare();
  return found;
}

/** A move's value is the chips that it gains on average from here to the hand's end. Folding is 0. */
export function* analyse(
  view: QqView,
  random: Random,
  _effort?: number,
  focus?: Focus<QqMove>,
): Sliced<Analysis<QqMove>[]> {
  const { legalMoves } = view;
  const values =
    view.phase === 'scored'
      ? [{ value: 0, error: 0 }]
      : yield* estimate(legalMoves.length, new Search(view, yield* standingsFor(view), random), {
          ...EFFORT,
          narrow: false,
          focus: focusAmong(legalMoves, focus),
        });
  return legalMoves
    .map((move, index): Analysis<QqMove> => {
      const { value, error } = values[index];
      return { move, value, error, unit: 'points', exact: false };
    })
    .sort((a, b) => b.value - a.value);
}

/** The pot of a hand in which each seat stays for one bet in both rounds of betting. */
export function stake({ options }: QqView): number {
  return options.players * (options.ante + 2 * options.bet);
}

export function* choose(view: QqView, random: Random): Sliced<QqMove> {
  const [{ move }] = yield* analyse(view, random);
  const isPoor = (yield* standingsFor(view)).share(view.hand) < 0.35;
  return move.type === 'check' && isPoor && random.fraction() < BLUFFS ? { type: 'bet' } : move;
}
