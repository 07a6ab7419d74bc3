import { COUNT, PIPS, type FastTricks } from './fast-tricks.js';

/** The rules of thumb for playing a tile. They look at the hand on turn and at what is public, and at nothing else. */

function asLead({ ranking, turn, bidder }: FastTricks, id: number, others: number): number {
  const { trumps, over } = ranking;
  const isTrump = trumps & (1 << id);
  const beaters = over[id][id] & others;
  const declaring = turn % 2 === bidder % 2;
  // The bidder's side draws trumps, and then cashes its winners.
  if (isTrump && !(others & trumps)) return 12;
  if (isTrump) return !beaters ? (declaring ? 40 : 20) : (turn === bidder ? 9 : -5) - 2 * COUNT[id];
  if (!beaters) return 30;
  if (!(beaters & ~trumps)) return 18 - COUNT[id] / 2;
  return -2 * COUNT[id] - PIPS[id] / 4;
}

function asFollow(
  { ranking, turn, led, top, topSeat, points, toPlay }: FastTricks,
  id: number,
  others: number,
): number {
  const { over, trumps, following } = ranking;
  const takes = over[led][top] & (1 << id);
  const beaters = over[led][takes ? id : top] & others;
  const ours = takes || topSeat % 2 === turn % 2;
  const holds = toPlay === 1 || !beaters ? 1 : beaters & following[led] ? 0.4 : 0.75;
  const chance = ours ? holds : toPlay > 2 && beaters ? 0.3 : 0;
  const isWinner = !(over[id][id] & others & ~(trumps & (1 << id) ? 0 : trumps));
  const spent = (trumps & (1 << id) ? 2 : 0) + (isWinner ? 2.5 : 0) + ranking.power[id][id] / 20;
  return (2 * chance - 1) * (points + 1 + COUNT[id]) - spent;
}

function inNello({ ranking, turn, bidder, led, top, topSeat }: FastTricks, id: number): number {
  const height = ranking.power[id][id];
  if (led < 0) return -height;
  if (!ranking.power[led][id]) return PIPS[id];
  const takes = ranking.over[led][top] & (1 << id);
  const power = ranking.power[led][id];
  if (turn === bidder || topSeat === bidder) return takes ? -10 - power : power;
  return -power;
}

/** The id of the tile that the seat on turn would play. */
export function playByThumb(table: FastTricks): number {
  const others = table.live & ~table.hands[table.turn];
  const judge = table.isNello ? inNello : table.led < 0 ? asLead : asFollow;
  let chosen = -1;
  let most = -Infinity;
  for (let rest = table.playable; rest; rest &= rest - 1) {
    const id = 31 - Math.clz32(rest & -rest);
    const worth = judge(table, id, others);
    if (worth <= most) continue;
    most = worth;
    chosen = id;
  }
  return chosen;
}
