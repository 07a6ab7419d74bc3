import { noOpenEnds } from '../../../rules/line.js';
import type { DominoOptions } from '../../../rules/options.js';
import { scoreBonuses, scoreHand, type ScoredHand } from '../../../rules/scoring/awards.js';
import { blockWinner } from '../../../rules/scoring/block.js';
import { countSides, noLastTile } from '../../../rules/scoring/facts.js';
import { HIGH, LOW } from '../fast-table.js';
import { ANY, BEARING, COVERED, DOUBLES, firstOf, KNOCK, moveOf, OPENED, weigh } from './masks.js';

/** Seats in a deal, whether or not all are taken. */
export const SEATS = 4;

/**
 * A double-six hand in which nobody draws and the ends score nothing. All that changes in it is public: the secrets are in
 * `dealt`, so one position serves any number of deals. It is scored by the rules' own functions, and a property test
 * holds it to the rules.
 */
export class MaskTable implements ScoredHand {
  readonly players: number;
  readonly sides: number;
  /** Only `laid` is kept up, as no score here depends on the rest. */
  readonly openEnds = noOpenEnds();
  readonly last = noLastTile();
  readonly overshot = false;
  /** By side. */
  readonly scores: Int32Array;
  left = ANY;
  right = ANY;
  turn = 0;
  /** The tiles that are not in the line, held or not. */
  unplayed = 0;
  /** A byte for each seat: how many tiles it holds, the numbers that it has knocked at, and those that it has left open. */
  sizes = 0;
  lacks = 0;
  opened = 0;
  /** Whether somebody is out, or has reached the target. */
  isDecided = false;

  /** `dealt` is by seat. A tile in it that has been laid counts for nothing. */
  constructor(
    readonly options: DominoOptions,
    readonly round: number,
    readonly dealt: Int32Array,
  ) {
    this.players = options.players;
    this.sides = countSides(options);
    this.scores = new Int32Array(this.sides);
  }

  /** Another table in the same position, which shares `dealt`. */
  clone(): MaskTable {
    return new MaskTable(this.options, this.round, this.dealt).copy(this);
  }

  copy(from: MaskTable): this {
    const { last } = this;
    this.left = from.left;
    this.right = from.right;
    this.turn = from.turn;
    this.unplayed = from.unplayed;
    this.sizes = from.sizes;
    this.lacks = from.lacks;
    this.opened = from.opened;
    this.isDecided = from.isDecided;
    this.openEnds.laid = from.openEnds.laid;
    last.seat = from.last.seat;
    last.high = from.last.high;
    last.low = from.last.low;
    last.left = from.last.left;
    last.right = from.last.right;
    last.seatBefore = from.last.seatBefore;
    last.knocks = from.last.knocks;
    for (let side = 0; side < this.sides; side++) this.scores[side] = from.scores[side];
    return this;
  }

  handOf(seat: number): number {
    return this.dealt[seat] & this.unplayed;
  }

  get isOver(): boolean {
    const { dealt } = this;
    const fitting = this.unplayed & (BEARING[this.left] | BEARING[this.right]);
    return this.isDecided || !(fitting & (dealt[0] | dealt[1] | dealt[2] | dealt[3]));
  }

  /** Writes the distinct moves of the seat on turn, and returns how many there are. */
  listMoves(moves: Uint8Array): number {
    const { left, right } = this;
    const hand = this.handOf(this.turn);
    let count = 0;
    for (let rest = hand & BEARING[left]; rest; rest &= rest - 1)
      moves[count++] = moveOf(firstOf(rest), left);
    for (let rest = left === right ? 0 : hand & BEARING[right]; rest; rest &= rest - 1)
      moves[count++] = moveOf(firstOf(rest), right);
    if (!count) moves[count++] = KNOCK;
    return count;
  }

  make(move: number): void {
    if (move === KNOCK) this.#knock();
    else this.#lay(move);
    this.turn = this.turn + 1 === this.players ? 0 : this.turn + 1;
  }

  /** Scores a hand that is over. */
  settle(): void {
    const { seat } = this.last;
    if (!this.tilesOf(seat)) return scoreHand(this, { how: 'out', winner: seat });
    const winner = this.isDecided ? null : blockWinner(this);
    if (winner !== null) scoreHand(this, { how: 'blocked', winner });
  }

  give(seat: number, points: number): void {
    const side = seat % this.sides;
    this.scores[side] += points;
    if (this.scores[side] >= (this.options.target ?? Infinity)) this.isDecided = true;
  }

  scoreOf(seat: number): number {
    return this.scores[seat % this.sides];
  }

  tilesOf(seat: number): number {
    return (this.sizes >> (8 * seat)) & 255;
  }

  pipsOf(seat: number): number {
    return weigh(this.handOf(seat));
  }

  holdsDouble(seat: number): boolean {
    return (this.handOf(seat) & DOUBLES) !== 0;
  }

  pipsOfStock(): number {
    const { dealt } = this;
    return weigh(this.unplayed & ~(dealt[0] | dealt[1] | dealt[2] | dealt[3]));
  }

  #knock(): void {
    this.lacks |= ((1 << this.left) | (1 << this.right)) << (8 * this.turn);
    this.last.knocks++;
    if (this.options.leadBonus) scoreBonuses(this, 'knock');
  }

  #lay(move: number): void {
    const { last, left, right, turn } = this;
    const tile = move >> 1;
    last.seatBefore = last.seat;
    last.seat = turn;
    last.high = HIGH[tile];
    last.low = LOW[tile];
    last.left = left === ANY ? -1 : left;
    last.right = left === ANY ? -1 : right;
    last.knocks = 0;
    if (left === ANY) {
      this.left = COVERED[move];
      this.opened |= 1 << (COVERED[move] + 8 * turn);
    }
    if (left === COVERED[move]) this.left = OPENED[move];
    else this.right = OPENED[move];
    this.opened |= 1 << (OPENED[move] + 8 * turn);
    this.unplayed ^= 1 << tile;
    this.sizes -= 1 << (8 * turn);
    this.openEnds.laid++;
    if (this.options.passBonus) scoreBonuses(this, 'tile');
    if (!this.tilesOf(turn)) this.isDecided = true;
  }
}
