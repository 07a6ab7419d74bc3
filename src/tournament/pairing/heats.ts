import { best, range, sum } from '../../engine/data.js';
import type { SavedTournament } from '../state.js';
import { drawnOrder, historyOf } from './history.js';

/** As few tables as will do, as even as can be. Each entrant in turn joins the one where they know the fewest. */
export function seatHeats(cup: SavedTournament): number[][][] {
  const order = drawnOrder(cup, cup.rounds.length);
  const { opposed } = historyOf(cup);
  const count = Math.ceil(order.length / cup.settings.tableSize);
  const tables = range(count).map((table) => ({
    size: Math.floor((order.length + count - 1 - table) / count),
    seated: [] as number[],
  }));
  for (const entrant of order) {
    const open = tables.filter(({ size, seated }) => seated.length < size);
    open.sort((a, b) => a.seated.length - b.seated.length);
    best(open, ({ seated }) => -sum(seated.map((other) => opposed.of(entrant, other)))).seated.push(entrant);
  }
  return tables.map(({ seated }) => seated.map((entrant) => [entrant]));
}
