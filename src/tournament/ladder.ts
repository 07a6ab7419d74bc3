import { ordinal, rate, rating } from 'openskill';
import { nameKey } from './people.js';
import type { RatedGame } from './rated-games.js';

export interface Rung {
  name: string;
  rank: number;
  /** What is shown: it starts at 1000, and rises as a good estimate gets surer. */
  points: number;
  /** OpenSkill's estimate of their skill, and its doubt. */
  mu: number;
  sigma: number;
  games: number;
  wins: number;
}

const POINTS = { start: 1000, step: 20 };

const newcomer = (name: string): Rung => ({ name, rank: 1, points: 0, ...rating(), games: 0, wins: 0 });

/** Best first. Nothing is kept but the games, so a corrected one corrects all that followed it. */
export function ladderOf(games: RatedGame[]): Rung[] {
  const rungs = new Map<string, Rung>();
  const rungOf = (name: string): Rung => {
    const key = nameKey(name);
    const rung = rungs.get(key) ?? newcomer(name);
    if (name) rungs.set(key, rung);
    return rung;
  };
  for (const { sides, places } of games.toSorted((a, b) => a.at - b.at)) {
    const teams = sides.map((names) => names.map(rungOf));
    const rated = rate(teams, { rank: places });
    const winners = places.filter((place) => !place).length;
    teams.forEach((team, side) =>
      team.forEach((rung, place) => {
        const { mu, sigma } = rated[side][place];
        Object.assign(rung, {
          mu,
          sigma,
          games: rung.games + 1,
          wins: rung.wins + (places[side] ? 0 : 1 / winners),
        });
      }),
    );
  }
  const ladder = [...rungs.values()].sort((a, b) => ordinal(b) - ordinal(a));
  ladder.forEach((rung, place) => {
    rung.points = Math.round(POINTS.start + POINTS.step * ordinal(rung));
    rung.rank = ladder[place - 1]?.points === rung.points ? ladder[place - 1].rank : place + 1;
  });
  return ladder;
}
