import { sameMove, type Move } from '../engine/view.js';
import { FORMS } from './forms.js';
import { readNotation } from './read.js';

function inShort({ type, ...fields }: Move): string | undefined {
  try {
    const rest = FORMS[type]?.write(fields) ?? '';
    const text = type === 'play' ? rest : `${type} ${rest}`.trim();
    const { moves } = readNotation({ types: [type], forms: FORMS }, text, 'moves');
    return moves.length === 1 && sameMove(moves[0].move, { type, ...fields }) ? text : undefined;
  } catch {
    return undefined;
  }
}

/** In its short form if that reads back as the same move, and otherwise with each field by name. */
function writeMove(move: Move): string {
  const { type, ...fields } = move;
  const named = Object.entries(fields).filter(([, value]) => value !== undefined);
  return (
    inShort(move) ?? [type, ...named.map(([name, value]) => `${name}=${JSON.stringify(value)}`)].join(' ')
  );
}

export function writeMoves(moves: readonly Move[]): string {
  const written = new Map<string, string>();
  return moves
    .map((move) => {
      const key = JSON.stringify(move);
      if (!written.has(key)) written.set(key, writeMove(move));
      return written.get(key);
    })
    .join(', ');
}
