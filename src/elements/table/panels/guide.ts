import type { Analysis, MoveOf, View } from '../../../engine/view.js';
import type { MessageKey, Messages } from '../../../locales/messages.js';
import type { Say } from '../../../locales/speaker.js';
import type { Scene } from '../state/scene.js';

/** What help, hints, the result and the review say of one game. It loads on demand, as no move needs it. */
export interface Guide<V extends View> {
  english: Messages;
  howToPlay(say: Say, options: V['options']): string[];
  /** A hint's figure in plain words. */
  explain(scene: Scene<V>, analysis: Analysis<MoveOf<V>>): string;
  /** What the hint's figures mean, where that needs saying. */
  legend?: MessageKey[];
  /** What a move cost, for the review, in a game whose scores are not points. */
  nameLoss?(say: Say, loss: number): string;
  /** A line for the result screen. */
  verdict?(scene: Scene<V>): unknown;
}

export function winChance(say: Say, { value }: Analysis): string {
  return say('hint.win', { chance: say.percent(value) });
}
