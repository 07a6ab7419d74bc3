import type { Findings } from './trial.js';

type Cell = string | number;

function rowsOf(found: Findings): Cell[][] {
  const { skill } = found;
  return [
    ['games', found.level, found.games],
    ...found.winRate.map((rate, seat) => ['win rate', seat, rate, ...found.winInterval[seat]]),
    ['tie rate', '', found.tieRate],
    ...found.meanScores.map((score, seat) => ['mean score', seat, score]),
    ['mean moves', '', found.meanMoves],
    ['mean rounds', '', found.meanRounds],
    ['skill', `${skill.better} over ${skill.worse}`, skill.winRate, ...skill.interval],
    ...found.lengths.map((tally) => ['games of length', ...tally]),
    ...found.scores.map((tally) => ['seats with score', ...tally]),
  ].map((row) => [found.variant, ...row]);
}

/** One figure a row. */
export function toCsv(findings: readonly Findings[]): string {
  const head = ['variant', 'measure', 'of', 'value', 'low', 'high'];
  const write = (cell: Cell = ''): string =>
    /[",\n]/.test(String(cell)) ? `"${String(cell).replaceAll('"', '""')}"` : String(cell);
  return [head, ...findings.flatMap(rowsOf)]
    .map((row) => `${head.map((_, column) => write(row[column])).join()}\r\n`)
    .join('');
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}
