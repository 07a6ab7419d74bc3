import type { ResolvedVariant } from '../variants/resolved-variant.js';
import type { Findings } from './run-test.js';

const HEADINGS = ['variant', 'html', 'measure', 'seat', 'moves or score', 'value', '95% low', '95% high'];

type Cell = string | number;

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

/** A spreadsheet would take text that starts with a sign for a formula, and may split it at a semicolon. */
function write(cell: Cell = ''): string {
  if (typeof cell === 'number') return String(cell);
  const text = cell.replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One figure a row. The byte-order mark tells Excel that it is UTF-8. */
export function toCsv(variants: readonly ResolvedVariant[], findings: readonly Findings[]): string {
  const rows = variants.flatMap(({ title, rules, html }, index) =>
    rowsOf(findings[index]).map((row) => [`${title} (${rules})`, html, ...row]),
  );
  const lines = [HEADINGS, ...rows].map((row) => HEADINGS.map((_, column) => write(row[column])).join());
  return `\ufeff${lines.join('\r\n')}\r\n`;
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}
