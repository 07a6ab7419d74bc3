import { isBlank } from '../../connect/page-rules.js';
import { refuse } from '../../engine/errors.js';
import { checkIntact } from '../../text/checks.js';
import { LONGEST_NAME } from '../../engine/seats.js';
import { readFreeText } from '../../text/typed.js';

/** The owner's own words, from their attributes. */
export interface Labels {
  heading?: string;
  teamNames?: string[];
}

/** In the order in which they are tried, so that "Salt and Pepper, Blues" is two names. */
const BETWEEN_TEAMS = [/[,;\n،、，]/, /\s(?:vs?\.?|versus|against)\s|[/|]/i, /\s(?:and|&)\s/i];

function readTeamNames(given: unknown): string[] {
  const text = Array.isArray(given) ? '' : readFreeText(String(given));
  checkIntact('team-names', text);
  const lists = Array.isArray(given)
    ? [given.map(String)]
    : BETWEEN_TEAMS.map((sign) => text.replace(/^\[(.*)\]$/s, '$1').split(sign));
  const names = lists
    .map((list) => list.map((name) => readFreeText(name).replace(/^(["'])(.*)\1$/s, '$2')).filter(Boolean))
    .find(({ length }) => length > 1);
  if (names?.length !== 2) refuse('team-names', given, 'it must be two names, like "Reds, Blues"');
  if (names.some(({ length }) => length > LONGEST_NAME))
    refuse('team-names', given, `a name has ${LONGEST_NAME} characters at most`);
  return names;
}

export function readLabels({ heading, teamNames }: { heading?: unknown; teamNames?: unknown }): Labels {
  return {
    heading: heading ? readFreeText(String(heading)) : undefined,
    teamNames: teamNames && !isBlank(teamNames) ? readTeamNames(teamNames) : undefined,
  };
}
