import type { AnyStateMachine } from 'xstate';
import type { GameInfo } from './game-info.js';
import type { Key, Random } from './random.js';
import type { Sliced } from './slices.js';
import type { Analysis, MoveOf, Options, Played, Script, View } from './view.js';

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
  winners: number[];
  history: P[];
}

/** The costly half of a game's bots. It loads on first need, and works in slices. */
export interface Solver<V extends View, A extends Analysis = Analysis<MoveOf<V>>> {
  /** Every legal move with its value, best first. */
  analyse(view: V, random: Random): Sliced<A[]>;
  /** The hard bot's move, where that is not simply the best of `analyse`. */
  choose?(view: V, random: Random): Sliced<MoveOf<V>>;
}

/** How a game is played with bots and a clock, beyond what its rules say. */
export interface Pacing<V extends View> {
  /** Milliseconds, at normal speed, to let the last move sink in before one that the host makes. */
  pause(view: V): number;
  /** Types of move that the host makes for a person who has no other. */
  forced?: readonly string[];
  /** Whether such a move can also be a bluff. A room then leaves it to the player, as its timing would give it away. */
  mayBluff?(options: V['options']): boolean;
  /** Whether a move is too slight for Undo to stop at. `choices` is how many the seat had. */
  isRoutine?(move: MoveOf<V>, choices: number): boolean;
  /** Where the person on turn has only a short chance to act: the move that lets it go, and after how long. */
  timeout?(view: V): { move: MoveOf<V>; ms: number } | undefined;
  /** With hidden hands: whether the seat on turn has to see its own to move. Left out, it always does. */
  needsHand?(view: V): boolean;
}

/** The parts of a save that a migration may rewrite. Nothing in them has been checked but their shape. */
export interface Migratable {
  options: Record<string, unknown>;
  script?: unknown;
  moves: unknown[];
}

/** A game's rules, to hand to `createGame` and its kin. */
export interface Ruleset<
  V extends View = View,
  A extends Analysis = Analysis<MoveOf<V>>,
> extends GameInfo<V> {
  /** @internal The version of the rules. It is raised when an older release would misread a new save. */
  readonly rules: number;
  /** @internal By version: turns a save of it into one of the next. A version that needs no change has no entry. */
  readonly migrations?: Readonly<Record<number, (saved: Migratable) => Migratable>>;
  /** @internal The options of the first release. A save that lacks one is damaged; any other is filled in. */
  readonly firstOptions: readonly string[];
  /** @internal Each state in which the chart comes to rest names its public phase, as `meta: { phase }`. */
  readonly machine: AnyStateMachine;
  /** @internal What each seat has before the first round, if not 0. */
  startingScore?(options: V['options']): number;
  /** @internal The moves of a round in play. The engine adds `continue`. */
  legalMoves(state: State, phase: string): MoveOf<V>[];
  /** @internal Rewrites a move as `legalMoves` gives it, where it may be written in several ways. */
  normaliseMove?(move: Record<string, unknown>, legal: readonly MoveOf<V>[]): Record<string, unknown>;
  /** @internal Equal for legal moves after which the game would go on alike, where it has such. */
  signature?(view: V, move: MoveOf<V>): string;
  /** @internal Why a move is not legal, where more can be said than which moves are. */
  whyNot(state: State, phase: string, move: Record<string, unknown>): string | undefined;
  /** @internal The game's own part of a view: an allow-list, never a copy with secrets taken out. */
  view(state: State, phase: string, seat: number | null): Omit<V, keyof View>;
  /** @internal */
  readonly pacing: Pacing<V>;
  /** @internal The easy bot, where any legal move would not do. */
  easy?(view: V, random: Random): MoveOf<V>;
  /** @internal */
  medium(view: V, random: Random): MoveOf<V>;
  /** @internal */
  solver(): Promise<Solver<V, A>>;
}
