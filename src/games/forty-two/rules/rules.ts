import { addPoints, nextSeat, sideOf, type Played, type State } from 'pipworks/kit/rules';
import { dealAt } from 'pipworks/kit/tiles';
import { bidOf, bidsOver, dealerOf, isMade, trumpsFor, type Bid, type BidMove } from './bids.js';
import type { FortyTwoOptions } from './options.js';
import { playable, pointsOf, winning, type TrickPlay, type Trump } from './tricks.js';

export type FortyTwoMove =
  | BidMove
  | { type: 'pass' }
  | { type: 'trump'; suit: Trump }
  | { type: 'play'; tile: string }
  | { type: 'continue' };

export interface Trick {
  plays: TrickPlay[];
  winner: number;
  points: number;
}

export interface FortyTwoPlayed extends Played<FortyTwoMove> {
  /** For the tile that completed a trick: who took it, and its points. */
  took?: { seat: number; points: number };
}

/** What everyone knows of a hand. */
export interface Hand {
  bid: Bid | null;
  trump: Trump | null;
  /** The trick on the table, in the order of play. */
  trick: TrickPlay[];
  lastTrick: Trick | null;
  /** The points of seats 0 and 2, then of seats 1 and 3. */
  taken: number[];
  /** Whether the bid was made; `null` until that is settled. */
  made: boolean | null;
  /** Whether the dealer has to bid if the others pass. */
  forced: boolean;
}

export interface FortyTwoState extends State<FortyTwoOptions, FortyTwoPlayed>, Hand {
  hands: string[][];
  /** Deals in a row that everyone passed. */
  passedOut: number;
}

type Update = Partial<FortyTwoState>;

export const HAND_SIZE = 7;
const PASSED_OUT_AT_MOST = 2;

export function newHand(): Hand {
  return { bid: null, trump: null, trick: [], lastTrick: null, taken: [0, 0], made: null, forced: false };
}

export function legalMoves(state: FortyTwoState, phase: string): FortyTwoMove[] {
  const { bid, options, turn } = state;
  if (phase === 'naming') return trumpsFor(bid!, options).map((suit) => ({ type: 'trump', suit }));
  if (phase !== 'bidding')
    return playable(state.hands[turn], state.trick, state).map((tile) => ({ type: 'play', tile }));
  const mustBid = !bid && state.forced && turn === dealerOf(state.round);
  return mustBid ? bidsOver(bid) : [{ type: 'pass' }, ...bidsOver(bid)];
}

export function deal(state: FortyTwoState): Update {
  const round = state.round + 1;
  return {
    ...newHand(),
    round,
    hands: dealAt(state, round, 6, HAND_SIZE).hands,
    turn: nextSeat(state, dealerOf(round)),
    forced: state.options.forceBid || state.passedOut >= PASSED_OUT_AT_MOST,
    history: [],
  };
}

function withHistoryEntry({ history, turn }: FortyTwoState, move: FortyTwoMove): FortyTwoPlayed[] {
  return [...history, { seat: turn, move }];
}

export function speak(state: FortyTwoState, move: BidMove | { type: 'pass' }): Update {
  const bid = move.type === 'bid' ? bidOf(state.turn, move) : state.bid;
  return { bid, turn: nextSeat(state, state.turn), history: withHistoryEntry(state, move) };
}

export function nameTrump(state: FortyTwoState, { suit }: FortyTwoMove & { type: 'trump' }): Update {
  return { trump: suit, history: withHistoryEntry(state, { type: 'trump', suit }) };
}

/** In nello the bidder's partner takes no part. */
export function sitsOut({ trump, bid }: Pick<Hand, 'trump' | 'bid'>, seat: number): boolean {
  return trump === 'nello' && seat === (bid!.seat + 2) % 4;
}

export function play(state: FortyTwoState, { tile }: FortyTwoMove & { type: 'play' }): Update {
  const { hands, turn } = state;
  const next = nextSeat(state, turn);
  return {
    hands: hands.with(
      turn,
      hands[turn].filter((held) => held !== tile),
    ),
    trick: [...state.trick, { seat: turn, tile }],
    turn: sitsOut(state, next) ? nextSeat(state, next) : next,
    history: withHistoryEntry(state, { type: 'play', tile }),
  };
}

export function isTrickComplete({ trick, turn }: FortyTwoState): boolean {
  return turn === trick[0].seat;
}

export function takeTrick(state: FortyTwoState): Update {
  const { trick, history, bid, trump, hands } = state;
  const { seat } = winning(trick, state);
  const points = pointsOf(trick);
  const taken = addPoints(state.taken, [seat % 2], points);
  return {
    trick: [],
    lastTrick: { plays: trick, winner: seat, points },
    taken,
    made: isMade(bid!, trump, taken, hands[seat].length === 0),
    turn: seat,
    history: history.with(-1, { ...history.at(-1)!, took: { seat, points } }),
  };
}

export function giveMarks({
  bid,
  made,
  scores,
}: Pick<FortyTwoState, 'bid' | 'made' | 'scores'>): Pick<State, 'scores'> {
  return { scores: addPoints(scores, sideOf({ teams: true }, bid!.seat + (made ? 0 : 1)), bid!.marks) };
}

export function hasReachedTarget({ scores, options }: Pick<FortyTwoState, 'scores' | 'options'>): boolean {
  return Math.max(...scores) >= options.target;
}

export function closeHand(state: FortyTwoState): Update {
  return {
    passedOut: state.bid ? 0 : state.passedOut + 1,
    turn: nextSeat(state, dealerOf(state.round + 1)),
  };
}
