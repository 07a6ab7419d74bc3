import { range } from '../../../engine/data.js';
import type { GameSummary, PlayedSeat } from '../../../host/protocol/player.js';
import { download } from '../../../page/download.js';
import { writeCsv, type Cell } from '../../../text/csv.js';
import { outcomeOf } from './source.js';

const FIELDS = ['id', 'started', 'ended', 'game', 'variant', 'result', 'your seat', 'your score'];

const nameOf = ({ name, bot }: PlayedSeat): string => (bot ? `${name ?? 'bot'} (${bot})` : (name ?? ''));

/** A row for each game, with a name and a score for each seat. Seats count from 1. */
export function resultsAsCsv(games: GameSummary[]): string {
  const most = games.reduce((count, { seats }) => Math.max(count, seats.length), 0);
  const seatNumbers = range(most);
  const rowOf = (game: GameSummary): Cell[] => {
    const { id, startedAt, endedAt = '', ruleset, options, seats, seat, scores } = game;
    const { variant = '' } = options as { variant?: string };
    const bySeat = seatNumbers.flatMap((each) =>
      seats[each] ? [nameOf(seats[each]), scores[each]] : ['', ''],
    );
    return [id, startedAt, endedAt, ruleset, variant, outcomeOf(game), seat + 1, scores[seat], ...bySeat];
  };
  const seatFields = seatNumbers.flatMap((each) => [`player ${each + 1}`, `score ${each + 1}`]);
  return writeCsv([...FIELDS, ...seatFields], games.map(rowOf));
}

/** A room's code opens the room, so it is left out of a file that may be passed round. */
export function downloadResults(games: GameSummary[], format: 'csv' | 'json'): void {
  const results = games.map(
    ({ id, ruleset, options, seats, seat, startedAt, endedAt, ended, scores, winners }) => ({
      id,
      ruleset,
      options,
      seats,
      seat,
      startedAt,
      endedAt,
      ended,
      scores,
      winners,
    }),
  );
  if (format === 'csv') download('pipworks-results.csv', 'text/csv', resultsAsCsv(games));
  else download('pipworks-results.json', 'application/json', JSON.stringify(results, null, 2));
}
