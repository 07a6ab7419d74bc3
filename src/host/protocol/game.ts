import type { ReviewedMove } from '../../engine/review/grade.js';
import type { Seat } from '../../engine/seats.js';
import type { Analysis, Change, MoveOf, Script, View } from '../../engine/view.js';

/** What passes between a host and a table. All of it is plain JSON. */

/** Why an update was sent. A `deadline` or a `handover` leaves the position, and so the version, as it was. */
export type Cause<V extends View> =
  | { type: 'start'; resumed: boolean }
  | (Change<V> & { timedOut?: true })
  | { type: 'deadline' }
  | { type: 'handover' };

/** A chance that will go by. `at` is on the host's clock, and `ms` is how long was given. */
export interface Deadline {
  at: number;
  ms: number;
}

/** What a finished game is kept under. The time is ISO 8601 text. */
export interface Ending {
  id: string;
  endedAt: string;
}

/** All that one screen may know of the game, after one change. */
export interface Update<V extends View> {
  /** It rises with each change of position, from one game to the next too. */
  version: number;
  cause: Cause<V>;
  /** Between rounds nobody is on turn in it, because who leads next can tell of the next deal. */
  view: V;
  seats: Seat[];
  /** The moves that this screen may make now. */
  moves: MoveOf<V>[];
  /** Whether the only move is one that the host will make by itself. */
  isForced: boolean;
  /** `undo` is left out where this screen never has it. */
  can: { undo?: boolean; hint: boolean };
  deadline?: Deadline;
  /** Given once the game is over: every hand follows from it. */
  seed?: string;
  /** Given at the end of a game that is kept. */
  ending?: Ending;
}

/** How fast the host makes its own moves. */
export interface Pace {
  /** What pauses are multiplied by: 0 for none. */
  factor: number;
  /** While this is set, it makes no move at all. */
  isPaused: boolean;
  /** Whether a person's short chances go by. */
  isTimed: boolean;
}

export type MoveRequest<V extends View = View> = { type: 'move'; version: number; move: MoveOf<V> };

export type Question =
  | { type: 'hint'; version: number }
  /** The finished game after `step` moves. */
  | { type: 'review'; version: number; step: number }
  /** The next real choice in the finished game, from move `from` on. A room keeps to the asker's own, unless it `isForAll`. */
  | { type: 'judge'; version: number; from: number; isForAll?: boolean };

/** A request names the version that it answers, so that it can never land on a later position. */
export type HostRequest<V extends View> =
  | MoveRequest<V>
  | Question
  | { type: 'undo'; version: number }
  /** It holds for the whole game, so only a page takes one. */
  | { type: 'pace'; pace: Pace };

/** A graded choice, with what a graph of the game needs. */
export interface Choice<V extends View> extends ReviewedMove<MoveOf<V>> {
  /** What the round was being played for, in the loss's unit. */
  stake: number;
  /** What the move that was made was worth. */
  value: number;
  /** As they stood before it. */
  scores: number[];
}

/** A choice that was an inaccuracy or worse. */
export interface Mistake<V extends View> {
  /** How many moves had been made before it. */
  index: number;
  /** What the player saw. */
  view: V;
  move: MoveOf<V>;
  analysis: Analysis<MoveOf<V>>[];
  loss: number;
}

/** What it takes, beside its rules, to play a finished game again. */
export interface GameRecord<V extends View> {
  moves: MoveOf<V>[];
  seed?: string;
  script?: Script;
}

/** What each request that asks for something is answered with. */
export interface Answers<V extends View> {
  hint: Analysis<MoveOf<V>>[];
  /** The view has all hands open, or in a room those that were shown. The record, if any, comes with step 0. */
  review: { view: V; total: number; record?: GameRecord<V> };
  /** Without `index`, there was no choice left to judge. It `hasSkipped` if it passed over one that is not for this seat to know. */
  judge: { index?: number; choice?: Choice<V>; mistake?: Mistake<V>; hasSkipped?: true };
}

/** A refusal is a code and no more, since the reason why a move is illegal can tell of a hand. */
export type Refusal =
  /** The game has moved on from that version. */
  | 'stale'
  /** This screen may not ask that, or not now. */
  | 'not-allowed'
  | 'illegal';

/** What is `unavailable` needs code that could not be loaded, or a server that cannot do it just now. */
export type RefusalCode = Refusal | 'cancelled' | 'unavailable';

export type Reply<Answer = unknown> = { ok: true; answer: Answer } | { ok: false; code: RefusalCode };

export const DONE: Reply = { ok: true, answer: null };

export function refused(code: RefusalCode): Reply<never> {
  return { ok: false, code };
}
