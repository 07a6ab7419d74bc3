import { fold } from '../text/typed.js';
import type { SavedTournament } from './state.js';

/** The people behind the entrants. A club knows them by name, from one evening to the next. */

const BETWEEN_PARTNERS = [/\s*&\s*/, /\s*[+/]\s*/, /\s+(?:and|und|dan|y|e|et)\s+/, /\s*,\s*|\s+\p{Pd}\s+/u];

/** The same for two spellings of one name. */
export const nameKey = (name: string): string => fold(name).replace(/\s+/g, ' ');

/** `undefined` for a team's own name. */
export function partnersIn(name: string): string[] | undefined {
  return BETWEEN_PARTNERS.map((between) => name.split(between)).find(
    (parts) => parts.length === 2 && parts.every(Boolean),
  );
}

/** Each entrant's one or two people. Those who share a name are told apart by their partner's, or else by their number. */
export function peopleOf({ settings, entrants }: SavedTournament): string[][] {
  const people = entrants.map(({ name }) =>
    settings.pairs ? (partnersIn(name) ?? [`${name} 1`, `${name} 2`]) : [name],
  );
  const telling = (lists: string[][], mark: (entrant: number, place: number) => string): string[][] => {
    const counts = new Map<string, number>();
    for (const key of lists.flat().map(nameKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
    return lists.map((names, entrant) =>
      names.map((name, place) =>
        counts.get(nameKey(name))! > 1 ? `${name} (${mark(entrant, place)})` : name,
      ),
    );
  };
  const byPartner = settings.pairs ? telling(people, (entrant, place) => people[entrant][1 - place]) : people;
  return telling(byPartner, (entrant, place) => `${entrant * people[entrant].length + place + 1}`);
}

/** The entrant that a person plays for; -1 for none. */
export function entrantOf(people: string[][], name: string | undefined): number {
  const key = name && nameKey(name);
  return people.findIndex((names) => names.some((each) => nameKey(each) === key));
}

/** The people at a table in the order of play, with partners opposite. */
export function seatsAt(people: string[][], sides: number[][]): string[] {
  const names = sides.map((side) => side.flatMap((entrant) => people[entrant]));
  return names[0].flatMap((_, place) => names.map((side) => side[place]));
}

/** The options of one table's game, as `createGame` takes them. */
export function optionsAt({ settings }: SavedTournament, players: number): Record<string, unknown> {
  const { game, target } = settings;
  return { ...game?.options, ...(target && { target }), players };
}
