import { LEVELS, type Level } from '../engine/seats.js';
import type { MoveOf, View } from '../engine/view.js';

/** A level that fails leaves it to the next one down. After the last, the first legal move is made. */
export async function withBotFallback<V extends View>(
  view: V,
  level: Level,
  signal: AbortSignal,
  ask: (level: Level) => Promise<MoveOf<V>>,
  onFailure: (error: unknown, level: Level) => void,
): Promise<MoveOf<V>> {
  for (const each of LEVELS.slice(0, LEVELS.indexOf(level) + 1).reverse()) {
    try {
      return await ask(each);
    } catch (error) {
      signal.throwIfAborted();
      onFailure(error, each);
    }
  }
  return view.legalMoves[0];
}
