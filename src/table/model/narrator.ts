import type { MoveOf, View } from '../../engine/view.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Scene } from './scene.js';

/** Puts one game into words. */
export interface Narrator<V extends View> {
  title(options: V['options']): MessageKey;
  /** How far the game has got: "Round 1 of 4". */
  progress(scene: Scene<V>): string;
  /** What the person on turn can do now. */
  prompt(scene: Scene<V>): string;
  /** What is spoken after the prompt, to those who cannot take the table in at a glance. */
  aloud?(scene: Scene<V>): string;
  /** One line for the move at `index` of the round's history; empty to leave it out. */
  describe(scene: Scene<V>, index: number): string;
  /** The same in a few words, for the log's one line. */
  brief?(scene: Scene<V>, index: number): string;
  /** How the round on show ended. */
  outcome(scene: Scene<V>): string;
  /** The whole table as text, for those who cannot see it. */
  summary(scene: Scene<V>): string;
  /** A move as a choice: "Take the 7 of clubs". */
  nameMove(scene: Scene<V>, move: MoveOf<V>): string;
}
