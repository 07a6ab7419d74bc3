import { decodeText } from '../../../text/decode.js';
import { download } from '../../../page/download.js';
import { writeCsv, type Cell } from '../../../text/csv.js';
import type { Club, Evening } from '../../../tournament/club.js';
import { clubFile } from '../../../tournament/files.js';
import type { Rung } from '../../../tournament/ladder.js';
import { winnersAt } from '../../../tournament/results.js';
import { standingsOf } from '../../../tournament/standings.js';
import type { SavedTournament } from '../../../tournament/state.js';

/** What is downloaded. A spreadsheet's headings are the API's names, in any language. */

export const nameOf = ({ entrants }: SavedTournament, side: number[]): string =>
  side.map((entrant) => entrants[entrant].name).join(' & ');

export function standingsAsCsv(cup: SavedTournament): string {
  const rows = standingsOf(cup).map(
    ({ entrant, rank, wins, losses, margin, pointsFor, pointsAgainst }): Cell[] => {
      const { name, isOut } = cup.entrants[entrant];
      return [rank, name, wins, losses, margin, pointsFor, pointsAgainst, isOut ? 'left' : ''];
    },
  );
  return writeCsv(['rank', 'name', 'wins', 'losses', 'margin', 'points for', 'points against', 'note'], rows);
}

/** A row for each side of each table, so that a heat reads as a match does. */
export function resultsAsCsv(cup: SavedTournament): string {
  const rows = cup.rounds.flatMap(({ tables, byes }, round) => [
    ...tables.flatMap((table, index) => {
      const { sides, scores, absent } = table;
      const winners = winnersAt(cup.settings, table);
      return sides.map((side, own): Cell[] => {
        const outcome = absent?.includes(own)
          ? 'forfeit'
          : !winners.includes(own)
            ? 'lost'
            : winners.length > 1
              ? 'drawn'
              : 'won';
        const others = sides.filter((other) => other !== side).map((other) => nameOf(cup, other));
        return [
          round + 1,
          index + 1,
          nameOf(cup, side),
          scores?.[own] ?? '',
          scores ? outcome : '',
          others.join(' / '),
        ];
      });
    }),
    ...byes.map((entrant): Cell[] => [round + 1, '', nameOf(cup, [entrant]), '', 'bye', '']),
  ]);
  return writeCsv(['round', 'table', 'name', 'score', 'result', 'against'], rows);
}

export function ladderAsCsv(ladder: Rung[]): string {
  const rows = ladder.map(({ rank, name, points, games, wins }) => [rank, name, points, games, wins]);
  return writeCsv(['rank', 'name', 'rating', 'games', 'wins'], rows);
}

/** The day where the device is, as 2026-12-31. */
export function dayOf(time: number): string {
  return new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 10);
}

export function downloadCsv(what: string, time: number, text: string): void {
  download(`${what}-${dayOf(time)}.csv`, 'text/csv', text);
}

export function downloadClub(club: Club, evening?: Evening): void {
  const name = evening ? `tournament-${dayOf(evening.startedAt)}` : `club-${dayOf(Date.now())}`;
  download(
    `${name}.json`,
    'application/json',
    JSON.stringify(clubFile(evening ? { ...club, evenings: [evening] } : club)),
  );
}

export async function textIn(file: Blob): Promise<string> {
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
