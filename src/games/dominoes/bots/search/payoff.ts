import { isGameOver } from '../../rules/rules.js';
import { countSides } from '../../rules/scoring/facts.js';
import type { DominoView } from '../../rules/view.js';
import { outlook, typicalGain, type Outlook } from './outlook.js';

/** When the game is as good as won or lost, the hand's points still decide between moves. */
const TIE_BREAK = 0.002;
/** More than the span of what a side can gain or lose in a hand without draws. */
const SPAN = 8192;

export interface Outcome {
  /** Of winning the match. */
  chance: number;
  /** The points of the rest of this hand, less the mean of the other sides'. */
  margin: number;
}

/** What the scores at a hand's end are worth to the view's seat. Scores go by side. */
export class Payoff {
  /** Whether every outcome that has been remembered ends the match, with no call that could yet change it. */
  isFinal: boolean;

  readonly #view: DominoView;
  readonly #sides: number;
  readonly #side: number;
  readonly #gain: number;
  readonly #chanceToWin: Outlook;
  readonly #known = new Map<number, Outcome>();

  constructor(view: DominoView) {
    this.#view = view;
    this.isFinal = !view.options.calls.length;
    this.#sides = countSides(view.options);
    this.#side = view.seat! % this.#sides;
    this.#chanceToWin = outlook(view, this.#side);
    this.#gain = typicalGain(view.options);
  }

  /** The one figure by which moves are compared. */
  worthOf(chance: number, margin: number): number {
    return chance + (TIE_BREAK * margin) / this.#gain;
  }

  of(scores: Int32Array): Outcome {
    let margin = 0;
    for (let side = 0; side < this.#sides; side++)
      margin += (scores[side] - this.#view.scores[side]) * (side === this.#side ? 1 : -1 / (this.#sides - 1));
    return { chance: this.#chanceToWin(scores), margin };
  }

  /** The same, worked out only once for each set of scores. It is for up to four sides. */
  remembered(scores: Int32Array): Outcome {
    let key = 0;
    for (let side = 0; side < this.#sides; side++) key = key * SPAN + scores[side] - this.#view.scores[side];
    let outcome = this.#known.get(key);
    if (!outcome) {
      outcome = this.of(scores);
      this.#known.set(key, outcome);
      this.isFinal &&= isGameOver({ ...this.#view, scores: [...scores] });
    }
    return outcome;
  }
}
