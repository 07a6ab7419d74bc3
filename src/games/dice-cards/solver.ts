import { Cache } from '../../engine/cache.js';
import { filled, replaceAt } from '../../engine/data.js';
import type { Sliced } from '../../engine/slices.js';
import type { Analysis } from '../../engine/view.js';
import { rankOf, SUITS, wholeSuit } from '../cards.js';
import type { DiceCardsOptions } from './options.js';
import { RANKS } from './rolls.js';
import { dryTurnsAllowed, type DiceCardsMove } from './rules.js';
import { PASS, Solution, tablesWithin, type Counts } from './solution.js';
import type { DiceCardsView } from './view.js';

const ONE_SUIT = [0, ...filled(RANKS.length, 1)];
/** Positions (tables × dry turns) worth solving afresh for kept leftovers: as many as one suit has for two. */
const MOST_POSITIONS = 4 * tablesWithin(ONE_SUIT);

const suits = new Cache<Solution>(4);
const leftovers = new Cache<{ rules: string; solution: Solution }>(4);

function covers({ limits }: Solution, counts: Counts): boolean {
  return counts.every((count, rank) => count <= limits[rank]);
}

/** Where kept leftovers make too many positions, one suit stands in: it has the same ranks, without the spares. */
function solutionFor(options: DiceCardsOptions, counts: Counts): Solution {
  const rules = [options.players, options.dice, options.reroll, options.aceKingPoints, options.win].join();
  const suit = suits.get(rules, () => new Solution(options, ONE_SUIT));
  if (covers(suit, counts) || tablesWithin(counts) * dryTurnsAllowed(options) > MOST_POSITIONS) return suit;
  const known = leftovers.values().find((entry) => entry.rules === rules && covers(entry.solution, counts));
  return (
    known ?? leftovers.get(`${rules}/${counts}`, () => ({ rules, solution: new Solution(options, counts) }))
  ).solution;
}

/** Values each move by the margin that the mover can still expect from this round. */
export function* analyse(view: DiceCardsView): Sliced<Analysis<DiceCardsMove>[]> {
  const { options, dice } = view;
  const between = view.phase === 'scored';
  const cards = between
    ? [...(options.keepLeftovers ? view.cards : []), ...wholeSuit(SUITS[view.round])]
    : view.cards;
  const dry = between ? dryTurnsAllowed(options) : view.dryTurnsLeft;
  const counts = [0, ...RANKS.map((rank) => cards.filter((card) => rankOf(card) === rank).length)];
  const solution = solutionFor(options, counts);
  const table = solution.tableOf(counts);
  yield* solution.solveUpTo(table);

  solution.weighCards(table, dry);
  for (const rank of RANKS.filter((rank) => counts[rank] > 0)) {
    solution.margins[rank] = solution.afterTaking(
      solution.tableOf(replaceAt(counts, rank, counts[rank] - 1)),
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
  const exact = options.players === 2 && covers(solution, counts);
  return view.legalMoves
    .map((move) => ({ move, value: valueOf(move), unit: 'points' as const, exact }))
    .sort((a, b) => (Math.abs(b.value - a.value) < 1e-12 ? 0 : b.value - a.value));
}
