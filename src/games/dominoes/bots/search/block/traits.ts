import { range } from 'pipworks/kit/rules';
import type { MaskTable } from './mask-table.js';
import { ANY, BEARING, BEARING_ANY, countOf, COVERED, DOUBLE, numbersIn, OPENED, weigh } from './masks.js';
import type { Weights } from './weights.js';

/** What a sound player looks at in a move. All of it follows from that player's own tiles and what is public. */

/** By tiles held, tiles that they may be, and how many of those fit: the chance that none of the held ones does. */
const NONE_FITS = new Float32Array(15 << 10);
for (const pool of range(29))
  for (const fitting of range(pool + 1)) {
    let chance = 1;
    for (let held = 0; held < 15; held++) {
      NONE_FITS[(held << 10) | (pool << 5) | fitting] = chance;
      chance *= Math.max(0, pool - fitting - held) / Math.max(1, pool - held);
    }
  }

/** The unseen tiles that a seat's knocks leave it able to hold. */
function poolOf({ lacks }: MaskTable, seat: number, unseen: number): number {
  return unseen & ~BEARING_ANY[(lacks >> (8 * seat)) & 127];
}

function chanceToKnock(table: MaskTable, seat: number, unseen: number, fitting: number): number {
  const pool = poolOf(table, seat, unseen);
  return NONE_FITS[(table.tilesOf(seat) << 10) | (countOf(pool) << 5) | countOf(pool & fitting)];
}

/** How many of the two ends show a number that this seat has left open before. */
function endsOpenedBy({ opened }: MaskTable, seat: number, end: number, otherEnd: number): number {
  return ((opened >> (8 * seat + end)) & 1) + ((opened >> (8 * seat + otherEnd)) & 1);
}

/** The tiles that could be laid on `end` to leave only numbers that are `missing`. */
function stoppers(missing: number, end: number, otherEnd: number): number {
  if (!((missing >> otherEnd) & 1)) return 0;
  return (BEARING[end] & BEARING_ANY[missing & ~(1 << end)]) | ((missing >> end) & 1 ? DOUBLE[end] : 0);
}

/** The sum of a move's traits, each times its weight. */
export function appealOf(table: MaskTable, move: number, weights: Weights): number {
  const { turn, left, right, players } = table;
  const covered = COVERED[move];
  const opened = OPENED[move];
  const otherEnd = left === ANY ? covered : left === covered ? right : left;
  const fitting = BEARING[opened] | BEARING[otherEnd];
  const hand = table.handOf(turn);
  const kept = hand ^ (1 << (move >> 1));
  const unseen = table.unplayed ^ hand;
  const size = table.tilesOf(turn);
  const next = turn + 1 === players ? 0 : turn + 1;

  // The tile that goes, and the hand that stays.
  const numbers = numbersIn(kept);
  const answers = countOf(kept & fitting);
  let appeal = (weights.pips * (covered + opened)) / 6 + weights.numbersKept * countOf(numbers);
  if (covered === opened)
    appeal += weights.double + weights.doubleByUnseen * countOf(unseen & BEARING[opened]);
  if (kept & DOUBLE[covered] & ~fitting) appeal += weights.strandsDouble;
  if (kept & (DOUBLE[opened] | DOUBLE[otherEnd])) appeal += weights.freesDouble;
  appeal +=
    weights.answers * answers + weights.endsHeld * (((numbers >> opened) & 1) + ((numbers >> otherEnd) & 1));
  if (numbers & ~numbersIn(unseen) & ((1 << opened) | (1 << otherEnd))) appeal += weights.safeEnd;

  // What the next seat can do about it.
  const pool = poolOf(table, next, unseen);
  const replies = countOf(pool & fitting);
  const nextKnocks = NONE_FITS[(table.tilesOf(next) << 10) | (countOf(pool) << 5) | replies];
  appeal += weights.replies * replies + weights.nextKnocks * nextKnocks;
  appeal += weights.endsOfNext * endsOpenedBy(table, next, opened, otherEnd);
  if (replies) {
    const stopping =
      pool & (stoppers(~numbers & 127, opened, otherEnd) | stoppers(~numbers & 127, otherEnd, opened));
    appeal += (weights.stopped * (1 - nextKnocks) * countOf(stopping)) / replies;
  }
  if (answers) appeal += weights.nextKnocksAndAnswer * nextKnocks;
  else if (pool) {
    const lighterBy = (table.tilesOf(next) * weigh(pool)) / countOf(pool) - weigh(kept);
    appeal += weights.blockWhenLighter * nextKnocks * Math.max(-1, Math.min(1, lighterBy / 8));
  }
  if (players === 2) return appeal;

  const previous = (turn || players) - 1;
  appeal += weights.previousKnocks * chanceToKnock(table, previous, unseen, fitting);
  appeal += weights.endsOfPrevious * endsOpenedBy(table, previous, opened, otherEnd);
  if (table.sides === players) return appeal;

  const partner = turn ^ 2;
  const care = table.tilesOf(partner) < size ? weights.leadingPartnerKnocks : weights.partnerKnocks;
  appeal += care * chanceToKnock(table, partner, unseen, fitting);
  return appeal + weights.endsOfPartner * endsOpenedBy(table, partner, opened, otherEnd);
}
