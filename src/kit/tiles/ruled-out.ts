import { filled } from '../../engine/data.js';
import { halvesOf } from './tiles.js';

/** What knocks and draws give away. Sets of numbers are bit masks: bit 4 stands for fours. */

interface HistoryEntry {
  seat: number;
  move: { type: string; tile?: string; call?: string };
  /** The numbers that the seat could not follow. */
  lacked?: number[];
  right?: boolean;
  /** Whether the `accused` had to take a tile. */
  penalty?: boolean;
  accused?: number;
}

export interface SeenPlay {
  history: readonly HistoryEntry[];
  handSizes: readonly number[];
}

export function maskOf(numbers: readonly number[]): number {
  return numbers.reduce((mask, number) => mask | (1 << number), 0);
}

/**
 * For each seat, and each tile that it holds, the numbers which that tile cannot bear. A tile drawn
 * later is free of what was learned before. `trusted` says which moves of the history to believe.
 */
export function ruledOut(
  { history, handSizes }: SeenPlay,
  trusted: (index: number) => boolean = () => true,
): number[][] {
  const dealt = [...handSizes];
  for (const { seat, move, penalty, accused } of history) {
    dealt[seat] += move.type === 'play' ? 1 : move.type === 'draw' ? -1 : 0;
    if (penalty) dealt[accused!]--;
  }
  const hands = dealt.map((size) => filled(size, 0));
  history.forEach(({ seat, move, lacked, penalty, accused }, index) => {
    const next = history[index + 1];
    const exposed = next?.move.type === 'call' && next.move.call === 'bogus' && next.right;
    if (lacked && !exposed && trusted(index)) hands[seat] = hands[seat].map((mask) => mask | maskOf(lacked));
    if (move.type === 'draw') hands[seat].push(0);
    if (penalty) hands[accused!].push(0);
    if (move.type !== 'play') return;
    const played = maskOf(halvesOf(move.tile!));
    // A tile that cannot have been there shows that a knock was bogus.
    if (hands[seat].every((mask) => mask & played)) hands[seat] = hands[seat].map(() => 0);
    // Older tiles have more ruled out, so dropping the oldest that fits claims the least about the rest.
    hands[seat].splice(
      hands[seat].findIndex((mask) => !(mask & played)),
      1,
    );
  });
  return hands;
}
