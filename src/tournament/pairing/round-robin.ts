import { best, range } from '../../engine/data.js';
import type { SavedTournament } from '../state.js';
import { circleLength, circleRound } from './circle.js';
import { historyOf, type History } from './history.js';
import { cheapestPairs } from './matching.js';

/**
 * The fullest round of the circle that is left. Arrivals, leavers and swaps put holes in it, so those whom it leaves
 * over are matched among themselves.
 */
function pairGroup(cup: SavedTournament, members: number[], { opposed }: History): number[][] {
  const mayMeet = (a: number, b: number): boolean =>
    !cup.entrants[a].isOut && !cup.entrants[b].isOut && !opposed.of(a, b);
  const left = range(circleLength(members.length)).map((round) =>
    circleRound(members.length, round)
      .map((pair) => pair.map((place) => members[place]))
      .filter(([a, b]) => mayMeet(a, b)),
  );
  const pairs = best(left, ({ length }) => length);
  const seated = new Set(pairs.flat());
  const over = members.filter((entrant) => !seated.has(entrant));
  const more = cheapestPairs(over.length, (a, b) => (mayMeet(over[a], over[b]) ? [0] : undefined));
  return [...pairs, ...more.map((pair) => pair.map((place) => over[place]))];
}

/** The sides of each table, group by group; none once everybody has met. */
export function pairRoundRobin(cup: SavedTournament): number[][][] {
  const { entrants, settings } = cup;
  const history = historyOf(cup);
  return range(settings.groups)
    .map((group) => range(entrants.length).filter((entrant) => (entrants[entrant].group ?? 0) === group))
    .flatMap((members) => pairGroup(cup, members, history))
    .map((pair) => pair.map((entrant) => [entrant]));
}
