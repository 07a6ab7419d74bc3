import { sum } from '../../engine/data.js';
import type { SavedTournament } from '../state.js';
import { circleLength, circleRound } from './circle.js';
import { drawnOrder, historyOf, type History } from './history.js';
import { cheapestPairs } from './matching.js';

const AT_A_TABLE = 4;

/**
 * Each seat on the bench is one more partner, so who sits out is settled with the rest. Of equally good rounds it takes
 * the circle's, which never runs into a dead end while the list stays as it is.
 */
function pairPartners(cup: SavedTournament, { partnered, byes }: History): number[][] {
  const order = drawnOrder(cup);
  const count = order.length;
  const planned = new Map<number, number>();
  for (const [a, b] of circleRound(count, cup.rounds.length % circleLength(count)))
    planned.set(a, b).set(b, a);
  const pairs = cheapestPairs(count + (count % AT_A_TABLE), (a, b) => {
    if (a >= count) return undefined;
    if (b >= count) return [byes[order[a]], 0, 0];
    return [0, partnered.of(order[a], order[b]) ** 2, Number(planned.get(a) !== b)];
  });
  return pairs.filter(([, b]) => b < count).map((pair) => pair.map((place) => order[place]));
}

export function pairRotating(cup: SavedTournament): number[][][] {
  const history = historyOf(cup);
  const sides = pairPartners(cup, history);
  const tables = cheapestPairs(sides.length, (a, b) => [
    sum(sides[a].flatMap((own) => sides[b].map((other) => history.opposed.of(own, other) ** 2))),
  ]);
  return tables.map((pair) => pair.map((side) => sides[side]));
}
