import type { Problem, TableMessage } from '../connect/connection.js';
import { copy } from '../engine/data.js';
import { freshSeed } from '../engine/random.js';
import type { Seat } from '../engine/seats.js';
import { isSettled, type MoveOf, type View } from '../engine/view.js';

type KeyOfAny<Union> = Union extends unknown ? keyof Union : never;

/** A move of any type. What only other types have can be read too, and is `undefined`. */
type AnyOf<M, Key extends PropertyKey = KeyOfAny<M>> = M extends unknown
  ? M & { [Other in Exclude<Key, keyof M>]?: undefined }
  : never;

/** The events of a table, for the game whose view is `V`. They bubble, cross shadow roots, and carry plain JSON. */
export interface GameEventMap<V extends View = View> {
  'game-start': CustomEvent<{ ruleset: string; options: V['options']; seats: Seat[]; resumed: boolean }>;
  'game-move': CustomEvent<{ seat: number; move: AnyOf<MoveOf<V>> }>;
  'game-round-end': CustomEvent<{ round: number; scores: number[] }>;
  'game-end': CustomEvent<{
    id: string;
    /** ISO 8601 text. */
    endedAt: string;
    scores: number[];
    winners: number[];
    roundScores: number[][];
    ruleset: string;
    options: V['options'];
    seats: Seat[];
  }>;
  'game-puzzle': CustomEvent<{ solved: boolean; tries: number }>;
  'game-error': CustomEvent<{ code: Problem['code']; message: string; attribute?: string }>;
}

/** `addEventListener` and `removeEventListener`, with a game's own events first. */
export interface Listens<V extends View, Self> {
  <Type extends keyof GameEventMap>(
    type: Type,
    listener: (this: Self, event: GameEventMap<V>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: Self, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  (
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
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
    const { code, message: text, attribute } = message.problem;
    fire(target, 'game-error', { code, message: text, ...(attribute !== undefined && { attribute }) });
  }
  if (message.type !== 'update') return;
  const { cause, view, seats, isStudy, ending } = message.update;
  const { options, round, scores, winners, roundScores } = view;
  if (cause.type === 'start') fire(target, 'game-start', { ruleset, options, seats, resumed: cause.resumed });
  if (cause.type !== 'move') return;
  fire(target, 'game-move', { seat: cause.seat, move: cause.move });
  if (isStudy) return;
  if (isSettled(view)) fire(target, 'game-round-end', { round, scores });
  if (view.phase !== 'over') return;
  const kept = ending ?? { id: freshSeed(), endedAt: new Date().toISOString() };
  fire(target, 'game-end', { ...kept, scores, winners, roundScores, ruleset, options, seats });
}
