import { growth } from '../outlook.js';
import type { MaskTable } from './mask-table.js';
import { COVERED, KNOCK, OPENED } from './masks.js';
import { appealOf } from './traits.js';
import { AMONG_FOUR, HEAD_TO_HEAD } from './weights.js';

/** The ways in which a seat may be playing. Each seat keeps to one for the whole hand. */
export const SOUND = 0;
export const HEAVIEST = 1;
export const CARELESS = 2;
export const STYLES = 3;

/** How common each style is taken to be, before any tile is laid. */
export const AMONG_RIVALS = [0.5, 0.4, 0.1];
export const AMONG_PARTNERS = [0.9, 0.05, 0.05];

/** The share of moves that any player makes at random, so that no one move rules a style out. */
const SLIP = 0.02;
/** A shedder is about twenty times as likely to lay a tile that has one more pip. Equal tiles are a toss-up. */
const APPEAL_OF_A_PIP = 3;
/** The weights for four were fitted to noisier choices, which makes them flatter than sound play is. */
const FIRMNESS_AMONG_FOUR = 1.7;

/** The moves of the seat on turn, and how likely a style makes each. It is filled anew for each position. */
export class Choices {
  readonly moves = new Uint8Array(KNOCK);
  readonly chances = new Float64Array(KNOCK);
  count = 0;

  list(table: MaskTable): number {
    this.count = table.listMoves(this.moves);
    return this.count;
  }

  /** Gives the listed moves their chances. None has a chance of 0, as anybody may slip. */
  weigh(table: MaskTable, style: number): void {
    const { chances, count } = this;
    if (count === 1 || style === CARELESS) {
      for (let at = 0; at < count; at++) chances[at] = 1 / count;
      return;
    }
    const top = chances[this.#rate(table, style)];
    let total = 0;
    for (let at = 0; at < count; at++) {
      chances[at] = growth(chances[at] - top);
      total += chances[at];
    }
    for (let at = 0; at < count; at++) chances[at] = ((1 - SLIP) * chances[at]) / total + SLIP / count;
  }

  /** The move that falls to `luck`, which is from 0 up to 1. */
  draw(table: MaskTable, style: number, luck: number): number {
    if (this.count === 1) return this.moves[0];
    this.weigh(table, style);
    let at = 0;
    for (let passed = this.chances[0]; passed <= luck && at < this.count - 1; passed += this.chances[at])
      at++;
    return this.moves[at];
  }

  /** The place of the move that a sound player likes best. */
  soundest(table: MaskTable): number {
    return this.count === 1 ? 0 : this.#rate(table, SOUND);
  }

  /** Puts each move's appeal in `chances`, and returns the place of the greatest. */
  #rate(table: MaskTable, style: number): number {
    const { moves, chances } = this;
    const weights = table.players === 2 ? HEAD_TO_HEAD : AMONG_FOUR;
    const firmness = table.players === 2 ? 1 : FIRMNESS_AMONG_FOUR;
    let top = 0;
    for (let at = 0; at < this.count; at++) {
      const move = moves[at];
      chances[at] =
        style === SOUND
          ? firmness * appealOf(table, move, weights)
          : APPEAL_OF_A_PIP * (COVERED[move] + OPENED[move]);
      if (chances[at] > chances[top]) top = at;
    }
    return top;
  }
}
