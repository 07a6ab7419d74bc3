import type { Analysis, MoveOf, View } from '../../engine/view.js';
import type { MessageKey, Messages } from '../../locales/messages.js';
import type { Say } from '../../locales/speaker.js';
import type { Scene } from './scene.js';

/** One figure of a sum, with the sign before it and a word under it. */
export interface Term {
  sign?: string;
  figure: string | number;
  label: string;
  /** Whose colour it has. */
  side?: number;
}

export interface Sum {
  title: string;
  /** A word to stand over the title. With a `side`, it is that side's feat. */
  cheer?: { text: string; side?: number };
  terms?: Term[];
  notes?: string[];
  /** Hands that have no room at their seats, and whatever else counts. */
  pieces?: unknown;
}

/** How the settings set out a game that has many options. `given` has them all, with `null` for those left as usual. */
export interface RulesForm<V extends View> {
  /** The options that are in sight, the variant first. The rest are the house rules. */
  main: string[];
  /** The options that stay as they are when another variant is chosen. */
  kept: string[];
  /** A line about the variant. */
  about(say: Say, given: object): string;
  /** The options that do not apply, and of some others the values that do. */
  narrow(given: object): { unused: string[]; values: Record<string, string[] | undefined> };
  /** A target that makes a match of it, where one hand would be likely to reach the present one. */
  suggestedTarget(options: V['options']): number | undefined;
}

/** What help, hints, the result and the review say of one game. It loads on demand, as no move needs it. `State` is the table's. */
export interface GuideFor<V extends View, State> {
  english?: Messages;
  howToPlay(say: Say, options: V['options'], displayOptions: Scene['displayOptions']): string[];
  /** How to work the table, after the rules. */
  tips?: MessageKey[];
  /** A hint's figure in plain words. */
  explain(scene: Scene<V>, analysis: Analysis<MoveOf<V>>): string;
  /** What the hint's figures mean, where that needs saying. */
  legend?(options: V['options']): MessageKey[];
  /** What a move cost, for the review, in a game whose scores are not points. */
  nameLoss?(say: Say, loss: number): string;
  /** How the round on show ended. Before its end, something only if the player has to count. */
  sum(state: State): Sum | undefined;
  /** Why the game ended as it did. */
  verdict(scene: Scene<V>): unknown;
  /** The name of a famous win. */
  cheer?(scene: Scene<V>): string | undefined;
  /** What to say of a side's rounds in the result, in place of a list of their points. */
  rounds?(scene: Scene<V>, side: number): string | undefined;
  form?: RulesForm<V>;
  /** Whether a seat played in a round, counted from 0. Left out, all did. */
  hadTurn?(view: V, round: number, seat: number): boolean;
  /** A move's piece, for the log. */
  picture?(state: State, move: MoveOf<V>): unknown;
  /** The hands as a list, for a review at which they have no room at their seats. */
  openHands?(state: State, hands: readonly (readonly string[] | null)[]): unknown;
  /** Whether the game's coach can `track`. */
  hasTracker?: boolean;
  /** A drawer of the board's own. One that has several says `which`. */
  drawer?(state: State, onClose: () => void, which?: string): unknown;
  /** Lit's `css`. */
  styles?: { cssText: string }[];
}

export function winChance(say: Say, { value }: Analysis): string {
  return say('hint.win', { chance: say.percent(value) });
}
