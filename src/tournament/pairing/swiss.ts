import { standingsOf } from '../standings.js';
import type { SavedTournament } from '../state.js';
import { drawnOrder, historyOf } from './history.js';
import { cheapestPairs } from './matching.js';

/** The sides of each table, the leaders' first. The first round is drawn. */
export function pairSwiss(cup: SavedTournament): number[][][] {
  const standings = standingsOf(cup).filter(({ entrant }) => !cup.entrants[entrant].isOut);
  const order = cup.rounds.length ? standings.map(({ entrant }) => entrant) : drawnOrder(cup);
  const { opposed, byes } = historyOf(cup);
  const fewestByes = Math.min(...order.map((entrant) => byes[entrant]));
  // The bye is one more opponent, so it moves up the list only where it would force two to meet again.
  const bye = order.length;
  const pairs = cheapestPairs(order.length + (order.length % 2), (a, b) => {
    if (b === bye) return byes[order[a]] === fewestByes ? [0, bye - 1 - a, 0, 0] : undefined;
    const gap = Math.round(2 * (standings[a].wins - standings[b].wins));
    return [opposed.of(order[a], order[b]), 0, gap ** 2, b - a];
  });
  return pairs.filter(([, b]) => b !== bye).map((pair) => pair.map((place) => [order[place]]));
}
