import { rankOf } from 'pipworks/kit/cards';
import { sum, type Sliced } from 'pipworks/kit/rules';
import { worthOfReroll } from './bot.js';
import { has, offeredOn, ranksOf } from '../rules/match.js';
import { countsOn, outcomesOf, RANKS, rollsOf, type Outcomes } from '../rules/odds.js';
import type { DiceCardsOptions } from '../rules/options.js';
import { dryTurnsAllowed, pointsFor, type DiceCardsMove } from '../rules/rules.js';
import type { DiceCardsView } from '../rules/view.js';

/** For dice that fall in too many ways to solve the round: it looks one turn ahead. */

/** The mean points of a turn on this table, without a re-roll. */
function pointsOfTurn(table: number, outcomes: Outcomes, options: DiceCardsOptions, sign: number): number {
  const liked = [...RANKS].sort((a, b) => sign * (pointsFor(b, options) - pointsFor(a, options)));
  let total = 0;
  for (const [made, ways] of outcomes) {
    const offered = offeredOn(table, made);
    if (offered)
      total +=
        ways *
        pointsFor(
          liked.find((rank) => has(offered, rank))!,
          options,
        );
  }
  return total / rollsOf(options);
}

/** Alone: each card's points, by the chance that it comes up while there are turns left. */
function pointsToCome(cards: string[], dry: number, outcomes: Outcomes, options: DiceCardsOptions): number {
  const counts = countsOn(ranksOf(cards), outcomes);
  const turns = dry && dry + cards.length / 2;
  const chanceOf = (rank: number): number => 1 - (1 - counts[rank - 1] / rollsOf(options)) ** turns;
  return sum(cards.map(rankOf).map((rank) => pointsFor(rank, options) * chanceOf(rank)));
}

/** Each legal move's margin. In company, whoever rolls next is taken to be half a turn's points ahead. */
export function* estimate(view: DiceCardsView, cards: string[], dry: number): Sliced<number[]> {
  const { options } = view;
  const outcomes = yield* outcomesOf(options);
  const sign = options.win === 'most' ? 1 : -1;
  const isAlone = options.players === 1;
  const ofRolling = (left: string[], turns: number): number =>
    sign *
    (isAlone
      ? pointsToCome(left, turns, outcomes, options)
      : turns && pointsOfTurn(ranksOf(left), outcomes, options, sign) / 2);
  const ofLeaving = (left: string[], turns: number): number => (isAlone ? 1 : -1) * ofRolling(left, turns);

  const ofTaking = [0];
  for (const rank of RANKS) {
    const card = cards.find((each) => rankOf(each) === rank);
    const left = cards.filter((each) => each !== card);
    ofTaking.push(sign * pointsFor(rank, options) + ofLeaving(left, dryTurnsAllowed(options)));
    yield;
  }
  const ofPassing = ofLeaving(cards, dry - 1);
  const valueOf = (move: DiceCardsMove): number => {
    if (move.type === 'take') return ofTaking[rankOf(move.card)];
    if (move.type === 'reroll') return worthOfReroll(view, move.dice, (rank) => ofTaking[rank], ofPassing);
    return move.type === 'pass' ? ofPassing : ofRolling(cards, dry);
  };
  const values: number[] = [];
  for (const move of view.legalMoves) {
    values.push(valueOf(move));
    yield;
  }
  return values;
}
