import Papa from 'papaparse';

export type Cell = string | number;

/**
 * A spreadsheet would take text that starts with a sign for a formula, and may split it at a semicolon or a tab. The
 * byte-order mark tells Excel that it is UTF-8.
 */
export function writeCsv(fields: string[], data: Cell[][]): string {
  const settings = { escapeFormulae: /^\s*[=+\-@]/, quotes: (cell: Cell) => /[;\t]/.test(`${cell}`) };
  return `\ufeff${Papa.unparse([fields, ...data], settings)}\r\n`;
}
