import { parseTile } from '../../kit/tiles/tiles.js';
import type { Fields } from './form.js';
import { TILE } from './pieces.js';

const ENDS = {
  left: /^(l|left|west|links|izquierda|kiri)$/,
  right: /^(r|right|east|rechts|derecha|kanan)$/,
  up: /^(u|up|top|above|north|oben|arriba|atas)$/,
  down: /^(d|down|bottom|below|south|unten|abajo|bawah)$/,
  mexican: /^(m|mex|mexican)$/,
};

const PLAY = new RegExp(`^(${TILE}|\\d\\d? \\d\\d?|\\d\\d)(?!\\d)(.*)$`, 'u');

function readEnd(text: string): string | undefined {
  if (/^\d$/.test(text)) return text;
  return Object.entries(ENDS).find(([, names]) => names.test(text))?.[0] ?? parseTile(text);
}

/** A tile, and the end that it goes on if that is said. */
export function readPlay(text: string): Fields | undefined {
  const [, written, rest = ''] = PLAY.exec(text.replace(/^the /, '')) ?? [];
  const tile = parseTile(written);
  const where = rest.replace(/\b(on|onto|to|at|the|end|side|train|seat)\b|@/g, '').trim();
  const end = readEnd(where);
  return tile && (end || !where) ? { tile, ...(end && { end }) } : undefined;
}
