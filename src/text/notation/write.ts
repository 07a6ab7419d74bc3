import { ENTITY, tidy } from '../typed.js';
import { sameMove, type Move } from '../../engine/view.js';
import type { Fields, Forms } from '../../engine/notation.js';
import { readNotation, type Written } from './read.js';

/** JSON, in which whatever the reader would tidy away or take for the end of a list is escaped. */
function writeJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(writeJson).join()}]`;
  const json = JSON.stringify(value);
  if (typeof value !== 'string' || (tidy(json) === json && !ENTITY.test(json) && !/[[\]]/.test(json)))
    return json;
  return json.replace(/[^ -~]|[&<[\]]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text needs no quotes where it could be read as nothing else. */
function writeValue(value: unknown): string {
  const isPlain = typeof value === 'string' && /^(?!true$|false$|null$)([a-z][\w-]*|\d+-\d+)$/i.test(value);
  return isPlain ? value : writeJson(value);
}

function byName(fields: Fields, said: Fields = {}): string[] {
  return Object.entries(fields)
    .filter(([name, value]) => value !== undefined && !(name in said))
    .map(([name, value]) => `${name}=${writeValue(value)}`);
}

function inShort(forms: Forms, { type, ...fields }: Move): string | undefined {
  try {
    const read = (text: string): Written[] => readNotation({ types: [type], forms }, text, 'moves').moves;
    const rest = forms[type]?.write(fields) ?? '';
    const short = type === 'play' ? rest : `${type} ${rest}`.trim();
    const text = [short, ...byName(fields, { ...read(short)[0].move })].join(' ');
    const moves = read(text);
    return moves.length === 1 && sameMove(moves[0].move, { type, ...fields }) ? text : undefined;
  } catch {
    return undefined;
  }
}

/** In its short form, with any further fields by name, if that reads back as the same move. Otherwise all are by name. */
function writeMove(forms: Forms, move: Move): string {
  const { type, ...fields } = move;
  return inShort(forms, move) ?? [type, ...byName(fields)].join(' ');
}

export function writeMoves(forms: Forms, moves: readonly Move[]): string {
  const written = new Map<string, string>();
  return moves
    .map((move) => {
      const key = JSON.stringify(move);
      if (!written.has(key)) written.set(key, writeMove(forms, move));
      return written.get(key);
    })
    .join(', ');
}
