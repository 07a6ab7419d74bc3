import type { TableMessage } from '../connect/connection.js';
import { copy } from '../engine/data.js';
import type { Seat } from '../engine/seats.js';
import { isSettled, type Move, type Options, type View } from '../engine/view.js';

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

export function fire<Type extends keyof GameEventMap>(
  target: EventTarget,
  type: Type,
  detail: GameEventMap[Type]['detail'],
): void {
  target.dispatchEvent(new CustomEvent(type, { detail: copy(detail), bubbles: true, composed: true }));
}

/** Tells the page of a message from the host, as soon as it arrives. */
export function fireEvents<V extends View>(
  target: EventTarget,
  ruleset: string,
  message: TableMessage<V>,
): void {
  if (message.type === 'error') {
    const { message: text, attribute } = message.problem;
    fire(target, 'game-error', { message: text, ...(attribute !== undefined && { attribute }) });
  }
  if (message.type !== 'update') return;
  const { cause, view, seats } = message.update;
  const { options, round, scores, winners } = view;
  if (cause.type === 'start') fire(target, 'game-start', { ruleset, options, seats, resumed: cause.resumed });
  if (cause.type !== 'move') return;
  fire(target, 'game-move', { seat: cause.seat, move: cause.move });
  if (isSettled(view)) fire(target, 'game-round-end', { round, scores });
  if (view.phase === 'over') fire(target, 'game-end', { scores, winners });
}
