import { halvesOf, isDouble, pipsIn } from 'pipworks/kit/tiles';
import type { OpenEnds } from '../line.js';
import type { DominoOptions } from '../options.js';

/** The tile at which the line stands. Its seats and numbers are -1 where there are none yet. */
export interface LastTile {
  seat: number;
  high: number;
  low: number;
  /** The numbers that were open before it. */
  left: number;
  right: number;
  /** Who laid the tile before it. */
  seatBefore: number;
  /** Knocks since it was laid. */
  knocks: number;
}

/** How a hand ended. */
export interface Ending {
  how: 'out' | 'blocked' | 'lockdown' | 'target';
  /** `null` for a tie, and where the game was won in mid-hand. */
  winner: number | null;
  /** What the hand's end scored for the seat that had the count, with its bonuses. Left out until that is settled. */
  award?: { seat: number; points: number };
}

/** All that scoring may know of a hand. The rules, the search and the bots each answer it in their own way. */
export interface HandFacts {
  readonly options: DominoOptions;
  readonly round: number;
  readonly openEnds: OpenEnds;
  readonly last: LastTile;
  /** Whether the last tile's score passed an exact target, and took the point for going out with it. */
  readonly overshot: boolean;
  scoreOf(seat: number): number;
  tilesOf(seat: number): number;
  pipsOf(seat: number): number;
  holdsDouble(seat: number): boolean;
  pipsOfStock(): number;
}

export function noLastTile(): LastTile {
  return { seat: -1, high: -1, low: -1, left: -1, right: -1, seatBefore: -1, knocks: 0 };
}

/** Changes `last` in place, for a tile that is about to be laid on these ends. */
export function noteTile(
  last: LastTile,
  { laid, pips }: OpenEnds,
  seat: number,
  high: number,
  low: number,
): void {
  last.seatBefore = last.seat;
  last.seat = seat;
  last.high = high;
  last.low = low;
  last.left = laid ? pips[0] : -1;
  last.right = laid ? pips[1] : -1;
  last.knocks = 0;
}

export function withLastTile(last: LastTile, openEnds: OpenEnds, seat: number, tile: string): LastTile {
  const next = { ...last };
  noteTile(next, openEnds, seat, ...halvesOf(tile));
  return next;
}

interface OpenHand extends Pick<HandFacts, 'options' | 'round' | 'openEnds' | 'last' | 'overshot'> {
  scores: readonly number[];
  hands: readonly (readonly string[])[];
  stock: readonly string[];
}

/** Where every tile is known. */
export function factsOf({
  options,
  round,
  openEnds,
  last,
  overshot,
  scores,
  hands,
  stock,
}: OpenHand): HandFacts {
  return {
    options,
    round,
    openEnds,
    last,
    overshot,
    scoreOf: (seat) => scores[seat],
    tilesOf: (seat) => hands[seat].length,
    pipsOf: (seat) => pipsIn(hands[seat]),
    holdsDouble: (seat) => hands[seat].some(isDouble),
    pipsOfStock: () => pipsIn(stock),
  };
}

/** Partners sit opposite, so a seat's side is its number modulo this. */
export function countSides({ teams, players }: DominoOptions): number {
  return teams ? 2 : players;
}
