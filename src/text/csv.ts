import Papa from 'papaparse';
import { best } from '../engine/data.js';

export type Cell = string | number;

/**
 * A spreadsheet would take text that starts with a sign for a formula, and may split it at a semicolon or a tab. The
 * byte-order mark tells Excel that it is UTF-8.
 */
export function writeCsv(fields: string[], data: Cell[][]): string {
  const settings = { escapeFormulae: /^\s*[=+\-@]/, quotes: (cell: Cell) => /[;\t]/.test(`${cell}`) };
  return `\ufeff${Papa.unparse([fields, ...data], settings)}\r\n`;
}

const SEPARATORS = ['\t', ';', ',', '|'];

/** One column, as `readCsv` reads it back. */
export function writeLines(cells: string[]): string {
  const quotes = (cell: string): boolean => SEPARATORS.some((each) => cell.includes(each));
  return Papa.unparse(
    cells.map((cell) => [cell]),
    { quotes, newline: '\n' },
  );
}

/**
 * Papa Parse's own guess is thrown by a title over two columns, so the separator is the one that is on the most lines. Text
 * that was typed may open a quote and mean no more by it. What `writeCsv` has escaped comes back as it was.
 */
export function readCsv(given: string): string[][] {
  const text = given.replace(/\r\n?/g, '\n').replace(/^\ufeff?"?sep=.*\n/i, '');
  const lines = text.split('\n');
  const delimiter = best(SEPARATORS, (each) => lines.filter((line) => line.includes(each)).length);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const rows = errors.length ? lines.map((line) => line.split(delimiter)) : data;
  return rows.map((row) => row.map((cell) => cell.replace(/^'(?=\s*[=+\-@])/, '')));
}
