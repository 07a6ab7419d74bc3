import type { CSSResult } from 'lit';
import type { Analysis, MoveOf, View } from '../../../engine/view.js';
import type { MessageKey, Messages } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import type { Scene, Setting } from '../state/scene.js';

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
  terms?: Term[];
  notes?: string[];
  /** Hands that have no room at their seats, and whatever else counts. */
  pieces?: unknown;
}

/** What help, hints, the result and the review say of one game. It loads on demand, as no move needs it. */
export interface Guide<V extends View> {
  english: Messages;
  howToPlay(say: Say, options: V['options'], displayOptions: Scene['displayOptions']): string[];
  /** A hint's figure in plain words. */
  explain(scene: Scene<V>, analysis: Analysis<MoveOf<V>>): string;
  /** What the hint's figures mean, where that needs saying. */
  legend?: MessageKey[];
  /** What a move cost, for the review, in a game whose scores are not points. */
  nameLoss?(say: Say, loss: number): string;
  /** How the round on show ended. Before its end, something only if the player has to count. */
  sum(state: Setting<V>): Sum | undefined;
  /** Why the game ended as it did. */
  verdict(scene: Scene<V>): unknown;
  isLowBest?(options: V['options']): boolean;
  /** Whether a seat played in a round, counted from 0. Left out, all did. */
  hadTurn?(view: V, round: number, seat: number): boolean;
  /** A move's piece, for the log. */
  picture?(state: Setting<V>, move: MoveOf<V>): unknown;
  /** The hands as a list, for a review at which they have no room at their seats. */
  openHands?(state: Setting<V>, hands: readonly (readonly string[] | null)[]): unknown;
  /** A drawer of the board's own. */
  drawer?(state: Setting<V>, onClose: () => void): unknown;
  styles?: CSSResult[];
}

export function winChance(say: Say, { value }: Analysis): string {
  return say('hint.win', { chance: say.percent(value) });
}
