import { RANK, rankOf, SUITS, wholeSuit } from 'pipworks/kit/cards';
import { dieAt } from 'pipworks/kit/dice';
import { addPoints, highest, lowest, nextSeat, range, type Played, type State } from 'pipworks/kit/rules';
import { has, offers, positionsOf } from './match.js';
import type { DiceCardsOptions } from './options.js';

export type DiceCardsMove =
  | { type: 'roll' }
  | { type: 'reroll'; dice: number[] }
  | { type: 'take'; card: string }
  | { type: 'pass' }
  | { type: 'continue' };

export interface DiceCardsPlayed extends Played<DiceCardsMove> {
  /** The dice as they lay after the move. */
  dice: number[];
}

/** The public position. Nothing in this game is hidden but the rolls to come. */
export interface Board {
  /** The last roll; empty before a round's first. */
  dice: number[];
  cards: string[];
  /** The cards that each seat has taken in the whole game. */
  taken: string[][];
  /** Turns that may still pass without a take before the round ends. */
  dryTurnsLeft: number;
  /** Whether the seat on turn has used its re-roll. */
  rerolled: boolean;
}

export interface DiceCardsState extends State<DiceCardsOptions, DiceCardsPlayed>, Board {
  /** Turns finished in this round: part of each die's place. */
  turnsPlayed: number;
  /** How much of the script is used up. */
  scripted: number;
}

type Update = Partial<DiceCardsState>;

export function pointsFor(rank: number, { aceKingPoints, cardPoints }: DiceCardsOptions): number {
  if ((rank === RANK.ace || rank === RANK.king) && aceKingPoints > 1) return aceKingPoints;
  return cardPoints === 'number' ? rank : 1;
}

export function dryTurnsAllowed(options: DiceCardsOptions): number {
  return options.dryCircuits * options.players;
}

/** Every set of positions that may be rolled again. */
function rerollChoices({ dice, reroll }: DiceCardsOptions): number[][] {
  return range(reroll, 1).flatMap((size) => positionsOf(dice, size));
}

export function mayReroll(state: DiceCardsState): boolean {
  return state.options.reroll > 0 && !state.rerolled;
}

export function legalMoves(state: DiceCardsState, phase: string): DiceCardsMove[] {
  if (phase === 'rolling') return [{ type: 'roll' }];
  const offered = offers(state.dice, state.cards, state.options);
  const moves = state.cards
    .filter((card) => has(offered, rankOf(card)))
    .map((card): DiceCardsMove => ({ type: 'take', card }));
  if (!moves.length) moves.push({ type: 'pass' });
  if (mayReroll(state)) for (const dice of rerollChoices(state.options)) moves.push({ type: 'reroll', dice });
  return moves;
}

export function layOut(state: DiceCardsState): Update {
  const leftovers = state.options.keepLeftovers ? state.cards : [];
  return {
    round: state.round + 1,
    cards: [...leftovers, ...wholeSuit(SUITS[state.round])],
    dice: [],
    history: [],
    turnsPlayed: 0,
    dryTurnsLeft: dryTurnsAllowed(state.options),
  };
}

function withHistoryEntry(state: DiceCardsState, move: DiceCardsMove, dice = state.dice): DiceCardsPlayed[] {
  return [...state.history, { seat: state.turn, move, dice }];
}

/** A roll skips a scripted re-roll that the player did not ask for, so later turns stay as scripted. */
export function roll(state: DiceCardsState): Update {
  const { turnsPlayed, options } = state;
  const rolls = state.script.rolls ?? [];
  let { scripted } = state;
  while (scripted < rolls.length && rolls[scripted].length < options.dice) scripted++;
  const dice = rolls[scripted] ?? range(options.dice).map((die) => dieAt(state, turnsPlayed, 0, die));
  return { dice, scripted: scripted + 1, history: withHistoryEntry(state, { type: 'roll' }, dice) };
}

/** A re-roll that the script did not foresee comes from the seed. */
export function reroll(
  state: DiceCardsState,
  { dice: positions }: DiceCardsMove & { type: 'reroll' },
): Update {
  const { turnsPlayed, scripted, options } = state;
  const next = state.script.rolls?.[scripted] ?? [];
  const fixed = next.length < options.dice || positions.length === options.dice ? next : [];
  const dice = state.dice.map((face, die) =>
    positions.includes(die) ? (fixed[positions.indexOf(die)] ?? dieAt(state, turnsPlayed, 1, die)) : face,
  );
  return {
    dice,
    rerolled: true,
    scripted: fixed.length ? scripted + 1 : scripted,
    history: withHistoryEntry(state, { type: 'reroll', dice: positions }, dice),
  };
}

export function take(state: DiceCardsState, { card }: DiceCardsMove & { type: 'take' }): Update {
  return {
    cards: state.cards.filter((other) => other !== card),
    taken: state.taken.map((cards, seat) => (seat === state.turn ? [...cards, card] : cards)),
    scores: addPoints(state.scores, [state.turn], pointsFor(rankOf(card), state.options)),
    dryTurnsLeft: dryTurnsAllowed(state.options),
    history: withHistoryEntry(state, { type: 'take', card }),
  };
}

export function pass(state: DiceCardsState): Update {
  return { dryTurnsLeft: state.dryTurnsLeft - 1, history: withHistoryEntry(state, { type: 'pass' }) };
}

export function passTheDice(state: DiceCardsState): Update {
  return { turn: nextSeat(state, state.turn), turnsPlayed: state.turnsPlayed + 1, rerolled: false };
}

export function isRoundOver({ cards, dryTurnsLeft }: Board): boolean {
  return cards.length === 0 || dryTurnsLeft === 0;
}

export function winners({ options, scores }: Pick<DiceCardsState, 'options' | 'scores'>): number[] {
  return options.win === 'most' ? highest(scores) : lowest(scores);
}
