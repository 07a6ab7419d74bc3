import { range } from '../../engine/data.js';
import { activeIn } from '../results.js';
import { advancingFrom, standingsOf } from '../standings.js';
import type { SavedTournament, TournamentRound } from '../state.js';

type Bracket = (number | null)[];

/** The best meets the worst, and the two best not before the final. The places that nobody fills are the top seeds' byes. */
function seeded(entrants: number[]): Bracket {
  let seeds = [0];
  while (seeds.length < entrants.length)
    seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return seeds.map((seed) => entrants[seed] ?? null);
}

/** The groups' winners by their records, then the runners-up, and so on. A leaver's place goes to the next. */
function qualifiers(cup: SavedTournament): number[] {
  const { groups, advance } = cup.settings;
  const overall = standingsOf(cup).map(({ entrant }) => entrant);
  const lists = range(groups).map((group) =>
    standingsOf(cup, group).filter(({ entrant }) => !cup.entrants[entrant].isOut),
  );
  return range(advance).flatMap((place) =>
    overall.filter((entrant) => lists[cup.entrants[entrant].group!][place]?.entrant === entrant),
  );
}

/** Where two of one group would meet again at once, the lower seed changes places with another table's. */
function keepingGroupsApart({ entrants }: SavedTournament, given: Bracket): Bracket {
  const bracket = [...given];
  const groupAt = (place: number): number | undefined => entrants[bracket[place] ?? -1]?.group;
  const lower = range(bracket.length).filter((place) => place % 2 && bracket[place] !== null);
  for (const own of lower) {
    if (groupAt(own) !== groupAt(own - 1)) continue;
    const other = lower.find(
      (place) => groupAt(place) !== groupAt(own) && groupAt(place - 1) !== groupAt(own),
    );
    if (other) [bracket[own], bracket[other]] = [bracket[other], bracket[own]];
  }
  return bracket;
}

function nextBracket(cup: SavedTournament): Bracket {
  const { settings, entrants, rounds } = cup;
  const last = rounds.at(-1);
  if (last?.bracket)
    return advancingFrom(settings, last).map((each) => (each === null || entrants[each].isOut ? null : each));
  return settings.format === 'groups'
    ? keepingGroupsApart(cup, seeded(qualifiers(cup)))
    : seeded(activeIn(cup));
}

export function roundOfBracket(bracket: Bracket): TournamentRound {
  const matches = range(bracket.length / 2).map((match) =>
    bracket.slice(2 * match, 2 * match + 2).filter((entrant) => entrant !== null),
  );
  return {
    tables: matches
      .filter(({ length }) => length === 2)
      .map((pair) => ({ sides: pair.map((each) => [each]) })),
    byes: matches.filter(({ length }) => length === 1).flat(),
    bracket,
  };
}

/** `undefined` after the final. Somebody whose opponent has left goes through with a bye, in the final too. */
export function pairKnockout(cup: SavedTournament): TournamentRound | undefined {
  const bracket = nextBracket(cup);
  return bracket.length > 1 && bracket.some((each) => each !== null) ? roundOfBracket(bracket) : undefined;
}
