import type { AnyStateMachine } from 'xstate';
import type { GameInfo } from './game-info.js';
import type { Forms } from './notation.js';
import type { OptionSpecs } from './options.js';
import type { Key, Random } from './random.js';
import type { Sliced } from './bots/slices.js';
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

/** A review's question: how far is this one move behind the best? A search may stop as soon as that `isAnswered`. */
export interface Focus<M> {
  move: M;
  isAnswered(gap: number, error: number): boolean;
}

/** The costly half of a game's bots. It loads on first need, and works in slices. */
export interface Solver<V extends View, A extends Analysis = Analysis<MoveOf<V>>> {
  /** Every legal move with its value, best first. `effort` is below 1 for a medium bot, in a game that has none of its own. */
  analyse(view: V, random: Random, effort?: number, focus?: Focus<MoveOf<V>>): Sliced<A[]>;
  /** The hard bot's move, where that is not simply the best of `analyse`. */
  choose?(view: V, random: Random): Sliced<MoveOf<V>>;
  /** What lies between winning this round and losing it, in `analyse`'s unit. A review grades a loss by its share of that. */
  stake?(view: V): number;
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

export interface Migrations {
  /** By version: turns a save of it into one of the next. A version that needs no change has no entry. */
  readonly [version: number]: (saved: Migratable) => Migratable;
  /**
   * The options that came with no new version, each as saves without it were played. A save of this version that lacks any
   * other is then damaged. Without this, whatever a save lacks gets its default.
   */
  readonly addedOptions?: Readonly<Record<string, unknown>>;
}

/** What a statechart's context is seen as, before the game's own fields are added. A review opens its `hands`. */
export type ViewOf<S extends State> = View<S['options'], S['history'][number]> &
  (S extends { hands: infer Hands } ? { hands?: Hands } : unknown);

/** Nothing is of this type. While `S` is being inferred, it keeps `{ type: 'roll' }` from widening to `{ type: string }`. */
type AsWritten = Record<string, '' | 0 | true | (string & {}) | (number & {})> & { [DEFINED]: never };

type MoveIn<S extends State> = NoInfer<S>['history'][number]['move'] | AsWritten;

/** What `defineRuleset` takes. `S` is the statechart's context, and `Own` what the game adds to a view. */
export interface RulesetParts<S extends State, Own, V extends View, A extends Analysis> {
  /** The name that saves, events and rooms carry. */
  id: string;
  /** Each becomes an attribute and a field in Settings. `players` has to be among them. */
  options: OptionSpecs;
  /** Each state in which it comes to rest names its public phase, as `meta: { phase }`. Its events are the moves. */
  machine: AnyStateMachine & { resolveState(config: never): { context: S } };
  /** The moves of a round in play. The engine adds `continue`. */
  legalMoves(state: NoInfer<S>, phase: string): MoveIn<S>[];
  /** What `seat` may see, or with `null` a spectator: an allow-list, never a copy with secrets taken out. */
  view(state: NoInfer<S>, phase: string, seat: number | null): Own;

  /** Whether seats hold pieces that the others may not see. A view then has `hand` and `handSizes`. */
  hasHiddenHands?: boolean;
  /** Whether the four seats are two pairs of partners, who sit opposite. */
  hasTeams?(options: NoInfer<S>['options']): boolean;
  /** Whether fewer points are better. */
  isLowBest?(options: NoInfer<S>['options']): boolean;
  /** What each seat has before the first round, if not 0. */
  startingScore?(options: NoInfer<S>['options']): number;
  /** Fills in the options that follow from others, and throws a `SetupError` for an impossible mix. */
  resolve?(options: NoInfer<S>['options']): NoInfer<S>['options'];
  /** The fewest seats that these options need, where that is more than the declared least. */
  seatsNeeded?(options: NoInfer<S>['options']): number;
  /** A shorter list of names is filled up with bots to this many, though a count may be lower. */
  leastNamed?: number;
  /** Checks a `script` against the options, and returns it in its stored form. Without this, scripts are refused. */
  readScript?(script: Record<string, unknown>, options: NoInfer<S>['options']): Script;

  /** Why a move is not legal, where more can be said than which moves are. */
  whyNot?(state: NoInfer<S>, phase: string, move: Record<string, unknown>): string | undefined;
  /** Rewrites a move as `legalMoves` gives it, where it may be written in several ways. */
  normaliseMove?(
    move: Record<string, unknown>,
    legal: readonly MoveOf<V>[],
    options: V['options'],
  ): Record<string, unknown>;
  /** Equal for legal moves after which the game would go on alike. */
  signature?(view: V, move: MoveOf<V>): string;
  pacing?: Partial<Pacing<V>>;
  /** Short ways to write its moves as text, by type. */
  notation?: Forms;

  /** The easy bot. Without it, any legal move. */
  easy?(view: V, random: Random): MoveIn<S>;
  /** The medium bot. Without it, a short search. */
  medium?(view: V, random: Random): MoveIn<S>;
  /** Loads the hard bot, which also gives hints and reviews. Without it, a search that plays each move out many times. */
  solver?(): Promise<Solver<V, A>>;
  /** For that search: a guess at the parts of the state that the view does not show. */
  imagine?(view: V, random: Random): Partial<NoInfer<S>>;

  /** The version of the rules, from 1. Raise it when old moves would play out differently. */
  rules?: number;
  /** What keeps earlier saves opening. */
  migrations?: Migrations;
}

declare const DEFINED: unique symbol;

/** A game's rules, to hand to `createGame` and its kin. `defineRuleset` makes one. */
export interface Ruleset<
  V extends View = View,
  A extends Analysis = Analysis<MoveOf<V>>,
> extends GameInfo<V> {
  readonly [DEFINED]: true;
  /** @internal */
  readonly rules: number;
  /** @internal */
  readonly migrations?: Migrations;
  /** @internal */
  readonly machine: AnyStateMachine;
  /** @internal */
  startingScore?(options: V['options']): number;
  /** @internal */
  legalMoves(state: State, phase: string): MoveOf<V>[];
  /** @internal */
  normaliseMove?(
    move: Record<string, unknown>,
    legal: readonly MoveOf<V>[],
    options: V['options'],
  ): Record<string, unknown>;
  /** @internal */
  signature?(view: V, move: MoveOf<V>): string;
  /** @internal */
  whyNot?(state: State, phase: string, move: Record<string, unknown>): string | undefined;
  /** @internal */
  view(state: State, phase: string, seat: number | null): Omit<V, keyof View>;
  /** @internal */
  readonly pacing: Pacing<V>;
  /** @internal */
  easy?(view: V, random: Random): MoveOf<V>;
  /** @internal */
  medium?(view: V, random: Random): MoveOf<V>;
  /** @internal */
  solver(): Promise<Solver<V, A>>;
  /** @internal */
  imagine?(view: V, random: Random): object;
}
