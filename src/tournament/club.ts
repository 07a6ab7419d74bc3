import { same } from '../engine/data.js';
import { applyChange, refuseStale, type Change } from './changes.js';
import { TournamentError } from './error.js';
import { entrantOf, peopleOf } from './people.js';
import { applyReport, type Report } from './reports.js';
import type { SavedTournament } from './state.js';

/** A club is its evenings, each a tournament, and what its ladder leaves out. A device and a server change it by the same rules. */

export interface Evening {
  id: string;
  /** In milliseconds since 1970. */
  startedAt: number;
  cup: SavedTournament;
  isUnrated?: boolean;
}

export interface Season {
  /** The ladder counts what was played from then on. */
  from: number;
  /** The ids of the rooms' games that the organiser has taken off it. */
  struck: string[];
}

export interface Club {
  /** The oldest first. */
  evenings: Evening[];
  season: Season;
}

export const NEW_CLUB: Club = { evenings: [], season: { from: 0, struck: [] } };

export type ClubChange =
  /** If there is another copy of the evening, that is kept under `spareId`, and off the ladder. */
  | { type: 'open'; evening: Evening; spareId: string }
  | { type: 'change'; evening: string; change: Change }
  | { type: 'report'; evening: string; report: Report }
  | { type: 'delete'; evening: string }
  | { type: 'rate'; evening: string; isRated: boolean }
  | { type: 'season'; from: number }
  | { type: 'strike'; game: string; isStruck: boolean };

/** Whoever asks for a change. */
export interface Member {
  id: string;
  isOrganiser: boolean;
  /** The name that their phone has taken. */
  name?: string;
}

export const inOrder = (evenings: Evening[]): Evening[] =>
  evenings.toSorted((a, b) => a.startedAt - b.startedAt);

function open({ evenings }: Club, { evening, spareId }: ClubChange & { type: 'open' }): Evening[] {
  const known = evenings.find(({ id }) => id === evening.id);
  if (!known) return inOrder([...evenings, evening]);
  if (same(known.cup, evening.cup)) return evenings;
  const spare = { ...known, id: spareId, startedAt: known.startedAt - 1, isUnrated: true };
  return inOrder([...evenings.filter((each) => each !== known), spare, evening]);
}

function withEvening(club: Club, id: string, changes: (evening: Evening) => Partial<Evening>): Club {
  const evening = club.evenings.find((each) => each.id === id) ?? refuseStale();
  const changed = { ...evening, ...changes(evening) };
  return { ...club, evenings: club.evenings.map((each) => (each === evening ? changed : each)) };
}

/** `club` need have no evening but the one that the change is about. @throws TournamentError */
export function applyToClub(club: Club, change: ClubChange, { id, isOrganiser, name }: Member): Club {
  if (change.type === 'report')
    return withEvening(club, change.evening, ({ cup }) => ({
      cup: applyReport(cup, change.report, { entrant: entrantOf(peopleOf(cup), name), id }),
    }));
  if (!isOrganiser) throw new TournamentError('not-allowed', 'Only the organiser can change that.');
  const { evenings, season } = club;
  switch (change.type) {
    case 'open':
      return { ...club, evenings: open(club, change) };
    case 'change':
      return withEvening(club, change.evening, ({ cup }) => ({ cup: applyChange(cup, change.change) }));
    case 'delete':
      return { ...club, evenings: evenings.filter((each) => each.id !== change.evening) };
    case 'rate':
      return withEvening(club, change.evening, () => ({ isUnrated: !change.isRated }));
    case 'season':
      return { ...club, season: { ...season, from: change.from } };
    case 'strike': {
      const others = season.struck.filter((game) => game !== change.game);
      return { ...club, season: { ...season, struck: change.isStruck ? [...others, change.game] : others } };
    }
  }
}
