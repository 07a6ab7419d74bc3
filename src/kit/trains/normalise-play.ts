import { normaliseTile } from '../tiles/tiles.js';
import type { TrainMove } from './state.js';

type Given = Record<string, unknown>;

/** A tile that can go to only one end needs none. `readEnd` spells an end as the game does. */
export function normalisePlay(
  given: Given,
  legal: readonly TrainMove[],
  readEnd: (end: unknown) => unknown,
): Given {
  const move = normaliseTile(given);
  if (move.end !== undefined && move.end !== null) return { ...move, end: readEnd(move.end) };
  const [only, other] = legal.filter((each) => each.type === 'play' && each.tile === move.tile);
  return only && !other ? { ...move, ...only } : move;
}
