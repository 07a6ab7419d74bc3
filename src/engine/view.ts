/** The plain data that leaves a game: views, moves, and what moves are worth. */

export interface Move {
  type: string;
}

/** A move as everyone at the table saw it. Each game adds what came of it. */
export interface Played<M extends Move = Move> {
  seat: number;
  move: M;
}

/** Fixed chance, for tutorials, puzzles and tests. Once it runs out, the seed takes over. */
export interface Script {
  rolls?: number[][];
  deals?: { hands: string[][]; stock?: string[] }[];
}

export interface Options {
  players: number;
}

/** What one seat may know. Each game adds its own pieces. */
export interface View<O extends Options = Options, P extends Played = Played, Phase extends string = string> {
  phase: Phase | 'scored' | 'over';
  /** From 1. */
  round: number;
  /** The seat on turn; `null` when the game is over. */
  turn: number | null;
  /** Whose view this is; `null` for a spectator. */
  seat: number | null;
  scores: number[];
  /** The points of each finished round, by seat. */
  roundScores: number[][];
  /** Empty until the game is over. */
  winners: number[];
  /** Empty unless this seat is on turn. */
  legalMoves: P['move'][];
  options: O;
  /** This round's public moves. */
  history: P[];
}

export type MoveOf<V extends View> = V['legalMoves'][number];

/** What `subscribe` reports. */
export type Change<V extends View = View> =
  { type: 'move'; seat: number; move: MoveOf<V> } | { type: 'undo' } | { type: 'redo' };

/** What a move is worth to the seat that makes it. */
export interface Analysis<M extends Move = Move> {
  move: M;
  value: number;
  unit: 'win-chance' | 'points';
  /** False where the value is an estimate. */
  exact: boolean;
  /** For a sampled value: the standard error of its distance from the best move's. */
  error?: number;
}

/** Whether the round in this view has been played out. */
export function isSettled({ phase }: { phase: string }): boolean {
  return phase === 'scored' || phase === 'over';
}

function sameValue(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

export function sameMove(a: object, b: object): boolean {
  const [first, second] = [a, b] as Record<string, unknown>[];
  for (const key in first) if (!sameValue(first[key], second[key])) return false;
  for (const key in second) if (first[key] === undefined && second[key] !== undefined) return false;
  return true;
}
