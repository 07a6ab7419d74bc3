import type { Seat } from '../../engine/seats.js';
import type { Move, Options } from '../../engine/view.js';

/** The events of every table. They bubble, cross shadow roots, and carry plain JSON. */
export interface GameEventMap {
  'game-start': CustomEvent<{ ruleset: string; options: Options; seats: Seat[]; resumed: boolean }>;
  'game-move': CustomEvent<{ seat: number; move: Move }>;
  'game-round-end': CustomEvent<{ round: number; scores: number[] }>;
  'game-end': CustomEvent<{ scores: number[]; winners: number[] }>;
  'game-error': CustomEvent<{ message: string; attribute?: string }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

export function announce<Type extends keyof GameEventMap>(
  target: EventTarget,
  type: Type,
  detail: GameEventMap[Type]['detail'],
): void {
  target.dispatchEvent(
    new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }),
  );
}
