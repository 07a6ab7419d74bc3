import { setSize } from '../../tiles/tiles.js';
import type { DominoOptions } from '../options.js';
import { variantOf } from '../variants.js';
import type { DominoView } from '../view.js';

/** Roughly the points that one hand is worth. Only its order of size matters. */
export function typicalGain(options: DominoOptions): number {
  const { set, players, handSize, scoring, teams } = options;
  const { inPlay } = variantOf(options);
  const tilesCounted =
    2 * (teams ? 2 : players - 1) + (scoring === 'with-stock' ? (setSize(set) - players * handSize) / 2 : 0);
  return (scoring ? set * tilesCounted : 2) + (inPlay ? inPlay.step * (inPlay.byTotal ? 3 : 1) : 0);
}

/** Like `Math.exp`, from arithmetic alone: that is the same in every engine, and so are the bot's moves. */
export function growth(exponent: number): number {
  let value = Math.max(0, 1 + exponent / 64);
  for (let squarings = 0; squarings < 6; squarings++) value *= value;
  return value;
}

/**
 * The chance that `side` wins the game, given the sides' scores at the end of this hand. The hands
 * still to come are taken as a random walk, so a lead counts for more the nearer the end is.
 */
export function outlook({ options, round }: DominoView, side: number): (scores: ArrayLike<number>) => number {
  const gain = typicalGain(options);
  const { target, rounds } = options;
  return (scores) => {
    let top = 0;
    let total = 0;
    for (let other = 0; other < scores.length; other++) {
      top = Math.max(top, scores[other]);
      total += scores[other];
    }
    const toCome =
      target === null
        ? (rounds! - round) * gain
        : top >= target
          ? 0
          : 2 * target - top - (total - top) / (scores.length - 1);
    const spread = 0.63 * Math.sqrt(gain * toCome);
    const strength = (score: number): number =>
      score === top ? 1 : spread && growth((score - top) / spread);
    let strengths = 0;
    for (let other = 0; other < scores.length; other++) strengths += strength(scores[other]);
    return strength(scores[side]) / strengths;
  };
}
