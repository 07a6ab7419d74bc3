import { range } from '../engine/data.js';
import { marginAt, winnersAt } from './results.js';
import type { SavedTournament, TournamentRound, TournamentSettings } from './state.js';

export interface Standing {
  entrant: number;
  /** From 1. Entrants who are level on everything share one. */
  rank: number;
  /** A draw is half of each. */
  wins: number;
  losses: number;
  margin: number;
  pointsFor: number;
  pointsAgainst: number;
}

/** What a place can be decided by. `reached` is how far into a knockout an entrant got. */
export type Measure = 'reached' | 'wins' | 'margin' | 'pointsFor';

export interface ExplainedStanding extends Standing {
  reached: number;
  /** The first measure on which the entrant above is better. With none, the two are level. */
  behindOn?: Measure;
}

export function measuresOf({ format }: TournamentSettings): Measure[] {
  return format === 'heats' ? ['pointsFor', 'wins'] : ['reached', 'wins', 'margin', 'pointsFor'];
}

function addMatches(rows: ExplainedStanding[], settings: TournamentSettings, round: TournamentRound): void {
  for (const table of round.tables) {
    const { sides, scores } = table;
    if (!scores) continue;
    const winners = winnersAt(settings, table);
    const margin = marginAt(settings, scores);
    sides.forEach((entrants, side) => {
      const share = winners.includes(side) ? 1 / winners.length : 0;
      for (const row of entrants.map((entrant) => rows[entrant])) {
        row.wins += share;
        row.losses += 1 - share;
        row.margin += share ? margin : -margin;
        row.pointsFor += scores[side];
        row.pointsAgainst += scores[1 - side];
      }
    });
  }
  const isAllPlayAll = !round.bracket && ['round-robin', 'groups'].includes(settings.format);
  if (!isAllPlayAll) for (const entrant of round.byes) rows[entrant].wins++;
}

/** Where the lowest total wins, not playing must not pay. So a heat counts once it is whole, and a missed one as its worst score. */
function addHeat(rows: ExplainedStanding[], settings: TournamentSettings, { tables }: TournamentRound): void {
  if (tables.some(({ scores }) => !scores)) return;
  const worst = Math[settings.lowWins ? 'max' : 'min'](...tables.flatMap(({ scores }) => scores!));
  const points = rows.map(() => worst);
  for (const table of tables) {
    const winners = winnersAt(settings, table);
    table.sides.forEach(([entrant], side) => {
      const share = winners.includes(side) ? 1 / winners.length : 0;
      points[entrant] = table.scores![side];
      rows[entrant].wins += share;
      rows[entrant].losses += 1 - share;
    });
  }
  for (const row of rows) row.pointsFor += points[row.entrant];
}

/** Who goes on from each two neighbours in a knockout round; `null` where nobody does, or it is not yet known. */
export function advancingFrom(settings: TournamentSettings, round: TournamentRound): (number | null)[] {
  const winners = round.tables.flatMap((table) =>
    winnersAt(settings, table).map((side) => table.sides[side][0]),
  );
  const through = new Set([...winners, ...round.byes]);
  const bracket = round.bracket!;
  return range(bracket.length / 2).map(
    (match) => bracket.slice(2 * match, 2 * match + 2).find((each) => through.has(each!)) ?? null,
  );
}

/** As a rule this follows the wins. It differs after groups, and where a result was turned round after the next was played. */
function addProgress(
  rows: ExplainedStanding[],
  settings: TournamentSettings,
  rounds: TournamentRound[],
): void {
  rounds.forEach((round, stage) => {
    for (const entrant of round.bracket!) if (entrant !== null) rows[entrant].reached = stage + 1;
    for (const entrant of advancingFrom(settings, round))
      if (entrant !== null) rows[entrant].reached = stage + 2;
  });
}

/** Best first. With a `group`, only its entrants and the rounds before the knockout. */
export function standingsOf(cup: SavedTournament, group?: number): ExplainedStanding[] {
  const { settings, entrants } = cup;
  const rounds = cup.rounds.filter(({ bracket }) => group === undefined || !bracket);
  const blank = { rank: 1, wins: 0, losses: 0, margin: 0, pointsFor: 0, pointsAgainst: 0, reached: 0 };
  const all = entrants.map((_, entrant): ExplainedStanding => ({ entrant, ...blank }));
  for (const round of rounds) (settings.format === 'heats' ? addHeat : addMatches)(all, settings, round);
  addProgress(
    all,
    settings,
    rounds.filter(({ bracket }) => bracket),
  );

  const measures = measuresOf(settings);
  const differsOn = (a: ExplainedStanding, b: ExplainedStanding): Measure | undefined =>
    measures.find((measure) => a[measure] !== b[measure]);
  const rows = all.filter(({ entrant }) => group === undefined || entrants[entrant].group === group);
  rows.sort((a, b) => {
    const measure = differsOn(a, b);
    if (!measure) return 0;
    return measure === 'pointsFor' && settings.lowWins ? a[measure] - b[measure] : b[measure] - a[measure];
  });
  for (const place of range(rows.length).slice(1)) {
    const [above, row] = rows.slice(place - 1, place + 1);
    row.behindOn = differsOn(above, row);
    row.rank = row.behindOn ? place + 1 : above.rank;
  }
  return rows;
}
