import type { AnyStateMachine } from 'xstate';
import type { OptionSpecs } from './options.js';
import type { Key, Random } from './random.js';
import type { Sliced } from './slices.js';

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

/** What a statechart starts from. */
export interface Input<O extends Options> {
  options: O;
  key: Key;
  script: Script;
}

/** What the context of every statechart holds. */
export interface State<O extends Options = Options, P extends Played = Played> extends Input<O> {
  round: number;
  turn: number;
  scores: number[];
  roundScores: number[][];
  winners: number[];
  history: P[];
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

/** What a move is worth to the seat that makes it. */
export interface Analysis<M extends Move = Move> {
  move: M;
  value: number;
  unit: 'win-chance' | 'points';
  /** False where the value is an estimate. */
  exact: boolean;
}

/** The costly half of a game's bots. It loads on first need, and works in slices. */
export interface Solver<V extends View, A extends Analysis = Analysis<MoveOf<V>>> {
  /** Every legal move with its value, best first. */
  analyse(view: V, random: Random): Sliced<A[]>;
  /** The hard bot's move, where that is not simply the best of `analyse`. */
  choose?(view: V, random: Random): Sliced<MoveOf<V>>;
}

/** A game's rules, to hand to `createGame` and its kin. */
export interface Ruleset<V extends View = View, A extends Analysis = Analysis<MoveOf<V>>> {
  /** The name that saves and events carry. */
  readonly id: string;
  /** @internal Raised when a change would make an old save replay differently. */
  readonly rules: number;
  /** @internal */
  readonly options: OptionSpecs;
  /** @internal Fills in the options that follow from others, and refuses impossible mixes. */
  resolve?(options: Options): V['options'];
  /** @internal The fewest seats that these options need, where that is more than the declared least. */
  seatsNeeded?(options: object): number;
  /** @internal Whether seats that face each other are partners. */
  hasTeams?(options: V['options']): boolean;
  /** @internal Checks a script against the options, and returns it in its stored form. */
  readScript(script: Record<string, unknown>, options: V['options']): Script;
  /** @internal */
  readonly machine: AnyStateMachine;
  /** @internal The moves of a round in play. The engine adds `continue`. */
  legalMoves(state: State, phase: string): MoveOf<V>[];
  /** @internal Rewrites a move as `legalMoves` spells it, where it may be given in several ways. */
  normaliseMove?(move: Record<string, unknown>, legal: readonly MoveOf<V>[]): Record<string, unknown>;
  /** @internal Why a move is not legal, where more can be said than which moves are. */
  whyNot(state: State, phase: string, move: Record<string, unknown>): string | undefined;
  /** @internal The game's own part of a view: an allow-list, never a copy with secrets taken out. */
  view(state: State, phase: string, seat: number | null): Omit<V, keyof View>;
  /** @internal The easy bot, where any legal move would not do. */
  easy?(view: V, random: Random): MoveOf<V>;
  /** @internal */
  medium(view: V, random: Random): MoveOf<V>;
  /** @internal */
  solver(): Promise<Solver<V, A>>;
}
