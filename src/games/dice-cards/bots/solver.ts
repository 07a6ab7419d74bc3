import { rankOf, SUITS, wholeSuit } from 'pipworks/kit/cards';
import { Cache, filled, range, sum, type Analysis, type Sliced } from 'pipworks/kit/rules';
import { estimate } from './estimate.js';
import { RANKS } from '../rules/odds.js';
import type { DiceCardsOptions } from '../rules/options.js';
import { dryTurnsAllowed, pointsFor, type DiceCardsMove } from '../rules/rules.js';
import { PASS, Solution, tablesWithin, type Counts } from './solution.js';
import type { DiceCardsView } from '../rules/view.js';

const ONE_SUIT = [0, ...filled(RANKS.length, 1)];
/** Positions (tables × dry turns) worth solving afresh for kept leftovers: as many as one suit has for two. */
const MOST_POSITIONS = 4 * tablesWithin(ONE_SUIT);

/** A round is solved if its dice fall in no more ways, and one table takes no more steps. That is about a second's work. */
const MOST = { falls: 500, steps: 10_000 };

const suits = new Cache<Solution>(4);
const leftovers = new Cache<{ rules: string; solution: Solution }>(4);

function canSolve(options: DiceCardsOptions): boolean {
  const { dice, sides, reroll } = options;
  const fallsOf = (count: number): number =>
    range(count, 1).reduce((ways, n) => (ways * (sides + n - 1)) / n, 1);
  const steps = fallsOf(dice) + sides * sum(range(reroll, 1).map((lifted) => fallsOf(dice - lifted)));
  return fallsOf(dice) <= MOST.falls && steps * dryTurnsAllowed(options) <= MOST.steps;
}

function covers({ limits }: Solution, counts: Counts): boolean {
  return counts.every((count, rank) => count <= limits[rank]);
}

/** Where kept leftovers make too many positions, one suit stands in: it has the same ranks, without the spares. */
function solutionFor(options: DiceCardsOptions, counts: Counts): Solution {
  const rules = JSON.stringify({ ...options, rounds: 0, keepLeftovers: false });
  const suit = suits.get(rules, () => new Solution(options, ONE_SUIT));
  if (covers(suit, counts) || tablesWithin(counts) * dryTurnsAllowed(options) > MOST_POSITIONS) return suit;
  const known = leftovers.values().find((entry) => entry.rules === rules && covers(entry.solution, counts));
  return (
    known ?? leftovers.get(`${rules}/${counts}`, () => ({ rules, solution: new Solution(options, counts) }))
  ).solution;
}

function* solve(
  view: DiceCardsView,
  cards: string[],
  dry: number,
): Sliced<{ values: number[]; exact: boolean }> {
  const { options, dice } = view;
  const counts = [0, ...RANKS.map((rank) => cards.filter((card) => rankOf(card) === rank).length)];
  const solution = solutionFor(options, counts);
  const table = solution.tableOf(counts);
  yield* solution.solveUpTo(table);

  solution.weighCards(table, dry);
  for (const rank of RANKS.filter((rank) => counts[rank] > 0)) {
    solution.margins[rank] = solution.afterTaking(
      solution.tableOf(counts.with(rank, counts[rank] - 1)),
      rank,
    );
  }
  solution.weighRolls();

  const valueOf = (move: DiceCardsMove): number => {
    if (move.type === 'take') return solution.margins[rankOf(move.card)];
    if (move.type === 'pass') return solution.margins[PASS];
    if (move.type !== 'reroll') return solution.beforeRolling(table, dry);
    const kept = dice.filter((_, die) => !move.dice.includes(die));
    return solution.worth[move.dice.length][solution.rolls.falls[move.dice.length].placeOf(kept)];
  };
  // With more seats the figure rests on a guess: that every other seat plays for its own margin too.
  return { values: view.legalMoves.map(valueOf), exact: options.players <= 2 && covers(solution, counts) };
}

/** Values each move by the margin that the mover can still expect from this round. */
export function* analyse(view: DiceCardsView): Sliced<Analysis<DiceCardsMove>[]> {
  const { options } = view;
  const between = view.phase === 'scored';
  const cards = between
    ? [...(options.keepLeftovers ? view.cards : []), ...wholeSuit(SUITS[view.round])]
    : view.cards;
  const dry = between ? dryTurnsAllowed(options) : view.dryTurnsLeft;
  const { values, exact } = canSolve(options)
    ? yield* solve(view, cards, dry)
    : { values: yield* estimate(view, cards, dry), exact: false };
  return view.legalMoves
    .map((move, index) => ({ move, value: values[index], unit: 'points' as const, exact }))
    .sort((a, b) => (Math.abs(b.value - a.value) < 1e-12 ? 0 : b.value - a.value));
}

/** One card, by which a close round is won. Against more, no choice of the plain game would count: the worst costs a tenth of one. */
export function stake({ options }: DiceCardsView): number {
  return sum(RANKS.map((rank) => pointsFor(rank, options))) / RANKS.length;
}
