import { writeCsv, type Cell } from '../../../text/csv.js';
import type { ResolvedVariant } from '../variants/resolved-variant.js';
import type { Findings } from './run-test.js';

const HEADINGS = ['variant', 'html', 'measure', 'seat', 'moves or score', 'value', '95% low', '95% high'];

/** Seats count from 1, as in the charts. */
function rowsOf(found: Findings): Cell[][] {
  const { skill } = found;
  return [
    [`games between ${found.level} bots`, '', '', found.games],
    ...found.winRate.map((rate, seat) => ['win rate', seat + 1, '', rate, ...found.winInterval[seat]]),
    ['tie rate', '', '', found.tieRate],
    ...found.meanScores.map((score, seat) => ['mean score', seat + 1, '', score]),
    ['mean moves', '', '', found.meanMoves],
    ['mean rounds', '', '', found.meanRounds],
    [`win rate of ${skill.better} bots over ${skill.worse} ones`, '', '', skill.winRate, ...skill.interval],
    ...found.lengths.map((tally) => ['games of so many moves', '', ...tally]),
    ...found.scores.map((tally) => ['seats with this score', '', ...tally]),
  ];
}

/** One figure a row. */
export function toCsv(variants: readonly ResolvedVariant[], findings: readonly Findings[]): string {
  const rows = variants.flatMap(({ title, rules, html }, index) =>
    rowsOf(findings[index]).map((row) => [`${title} (${rules})`, html, ...row]),
  );
  return writeCsv(
    HEADINGS,
    rows.map((row) => HEADINGS.map((_, column) => row[column] ?? '')),
  );
}
