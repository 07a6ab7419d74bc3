import { best, range, replaceAt } from '../engine/data.js';
import { TournamentError } from './error.js';
import { roundOfBracket } from './pairing/knockout.js';
import { activeIn, seatIn } from './results.js';
import { advancingFrom } from './standings.js';
import type { SavedTournament, TournamentRound } from './state.js';

/** Changes to who sits where, once a round has been paired. */

/** Puts each entrant's `other` in their place. What was said or opened at a table that changes was other people's. */
function withOthers(round: TournamentRound, other: (entrant: number) => number): TournamentRound {
  const tables = round.tables.map((table) =>
    table.sides.flat().every((entrant) => other(entrant) === entrant)
      ? table
      : { sides: table.sides.map((side) => side.map(other)) },
  );
  const bracket = round.bracket?.map((entrant) => (entrant === null ? null : other(entrant)));
  return { ...round, tables, byes: round.byes.map(other), ...(bracket && { bracket }) };
}

function hasResultIn(round: TournamentRound, entrant: number): boolean {
  const seat = seatIn(round, entrant);
  return !!seat && !!round.tables[seat.table].scores;
}

/** Either may have a bye, or have come too late for a seat. @throws TournamentError */
export function swapped({ entrants, rounds }: SavedTournament, a: number, b: number): TournamentRound {
  const round = rounds.at(-1)!;
  if (hasResultIn(round, a) || hasResultIn(round, b))
    throw new TournamentError('played', 'One of those two has a result in this round.');
  if (round.bracket && !(round.bracket.includes(a) && round.bracket.includes(b)))
    throw new TournamentError('too-late', 'One of those two is out of the knockout.');
  if (!round.bracket && entrants[a].group !== entrants[b].group)
    throw new TournamentError('other-group', 'Those two are in different groups.');
  return withOthers(round, (entrant) => (entrant === a ? b : entrant === b ? a : entrant));
}

/**
 * After a knockout's result has been changed in the round of this index: the rightful winner takes the other's place from
 * there on. If the other has played again, those games stand.
 */
export function withRightfulWinners(
  { settings, rounds: before }: SavedTournament,
  rounds: TournamentRound[],
  index: number,
): TournamentRound[] {
  if (!rounds[index].bracket || index === rounds.length - 1) return rounds;
  const [was, is] = [before, rounds].map((each) => advancingFrom(settings, each[index]));
  const match = is.findIndex((winner, place) => winner !== was[place]);
  const [wrong, right] = [was[match] ?? null, is[match] ?? null];
  const later = rounds.slice(index + 1);
  if (wrong === null || right === null || later.some((round) => hasResultIn(round, wrong))) return rounds;
  const mended = later.map((round) => withOthers(round, (entrant) => (entrant === wrong ? right : entrant)));
  return [...rounds.slice(0, index + 1), ...mended];
}

/** A late arrival plays the lowest seed who has a bye. @throws TournamentError if there is none in a first round. */
export function withLateSeed({ settings, rounds }: SavedTournament, entrant: number): TournamentRound {
  const [round] = rounds;
  if (settings.format !== 'knockout' || rounds.length > 1 || !round.byes.length)
    throw new TournamentError('too-late', 'The knockout has no place left for a late arrival.');
  const opponent = Math.max(...round.byes);
  const { bracket, byes } = roundOfBracket(
    replaceAt(round.bracket!, round.bracket!.indexOf(opponent) ^ 1, entrant),
  );
  return { ...round, bracket, byes, tables: [...round.tables, { sides: [[opponent], [entrant]] }] };
}

/** Those who are in, and have neither a table nor a bye in the latest round. */
export function arrivedLate(cup: SavedTournament): number[] {
  const round = cup.rounds.at(-1);
  if (!round || round.bracket) return [];
  const placed = new Set([...round.byes, ...round.tables.flatMap(({ sides }) => sides.flat())]);
  return activeIn(cup).filter((entrant) => !placed.has(entrant));
}

/** A table for a late arrival in the latest round: a new one, with others who have none, or in a heat the smallest. */
export function spareTable(cup: SavedTournament): { table: number; sides: number[][] } | undefined {
  const { settings, entrants, rounds } = cup;
  const late = arrivedLate(cup);
  if (!late.length) return undefined;
  const { tables, byes } = rounds.at(-1)!;
  if (settings.format === 'heats') {
    const open = range(tables.length).filter((table) => !tables[table].scores);
    const table = best(open, (each) => -tables[each].sides.length);
    return open.length ? { table: table + 1, sides: [...tables[table].sides, [late[0]]] } : undefined;
  }
  const size = settings.format === 'rotating' ? 2 : 1;
  const free = [...late, ...byes].filter((entrant) => !entrants[entrant].isOut);
  const seated = late
    .map((entrant) => free.filter((other) => entrants[other].group === entrants[entrant].group))
    .find(({ length }) => length >= 2 * size);
  return seated && { table: tables.length + 1, sides: [seated.slice(0, size), seated.slice(size, 2 * size)] };
}
