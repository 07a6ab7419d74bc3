import type { Club } from './club.js';
import { peopleOf } from './people.js';

/** A game as the ladder takes it. */
export interface RatedGame {
  at: number;
  /** Each side's people. One who has been forgotten has no name. */
  sides: string[][];
  /** Each side's place: 0 is the best, and equal ones drew. */
  places: number[];
  /** A room's game has these. */
  id?: string;
  scores?: number[];
}

export function placesOf(scores: number[], lowWins: boolean): number[] {
  return scores.map((own) => scores.filter((other) => (lowWins ? other < own : other > own)).length);
}

/** The season's games at its evenings, in order. Byes and forfeits were not played, and a bot's game is nobody's. */
export function gamesOfSeason({ evenings, season }: Club): RatedGame[] {
  return evenings
    .filter(({ startedAt, isUnrated }) => startedAt >= season.from && !isUnrated)
    .flatMap(({ startedAt, cup }) => {
      const people = peopleOf(cup);
      return cup.rounds
        .flatMap(({ tables }) => tables)
        .filter(({ scores, absent, hadBot }) => scores && !absent && !hadBot)
        .map(({ sides, scores }) => ({
          at: startedAt,
          sides: sides.map((side) => side.flatMap((entrant) => people[entrant])),
          places: placesOf(scores!, cup.settings.lowWins),
        }));
    });
}
