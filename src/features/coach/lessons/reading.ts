import type { View } from '../../../engine/view.js';
import type { Opening } from '../../articles/study/opening.js';
import { pagesOf, type Page } from './pages.js';

/** How far the learner has read in a lesson's comments. A `step` is how many moves have been made. */
export class Reading<V extends View> {
  readonly #opening: Opening<V>;
  readonly #wordsFor?: (number: string) => string;
  #read = { step: -1, pages: 0 };

  constructor(opening: Opening<V>, wordsFor?: (number: string) => string) {
    this.#opening = opening;
    this.#wordsFor = wordsFor;
  }

  /** At the start, those that come before all the moves are read too. */
  pagesAt(step: number): Page[] {
    const { comments, moves, answer } = this.#opening;
    const before = step === moves.length ? [step && comments[0], comments[step]] : [];
    return [...before, answer.comments[step]].flatMap((text) => (text ? pagesOf(text, this.#wordsFor) : []));
  }

  /** The page on show, and those that come after it here. */
  unreadAt(step: number): Page[] {
    return this.pagesAt(step).slice(this.#read.step === step ? this.#read.pages : 0);
  }

  turnPage(step: number): void {
    this.#read = { step, pages: (this.#read.step === step ? this.#read.pages : 0) + 1 };
  }

  startAgain(): void {
    this.#read = { step: -1, pages: 0 };
  }
}
