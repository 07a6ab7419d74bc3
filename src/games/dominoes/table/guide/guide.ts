import { winChance, type Guide } from 'pipworks/kit/table';
import { variantOf } from '../../rules/variants/variants.js';
import type { DominoView } from '../../rules/view.js';
import { english } from '../../words/en-guide.js';
import type { DominoAnalysis } from '../../bots/search/solver.js';
import { isSixLove } from '../narrator/awards.js';
import { form } from './form.js';
import { howToPlay } from './how-to-play.js';
import { reasonFor } from './reasons.js';
import { sumOf } from './sum.js';

function isReset(roundScores: number[]): boolean {
  return roundScores.some((points) => points < 0);
}

export const guide: Guide<DominoView> = {
  english,

  howToPlay,

  tips: ['help.lay'],

  sum: sumOf,

  verdict(scene) {
    const { say, view } = scene;
    const { target, rounds } = view.options;
    const isExact = variantOf(view.options).hasExactTarget;
    const aim = rounds
      ? say('line.help.rounds', { n: rounds })
      : say(isExact ? 'result.exact' : 'line.help.target', { n: target! });
    const resets = view.roundScores.filter(isReset).length;
    return resets ? `${aim} ${say('result.resets', { n: resets })}` : aim;
  },

  cheer: ({ say, view }) => (isSixLove(view) ? say('cheer', { what: say('award.sixLove') }) : undefined),

  // In a reset, the hand's winner is the one side that had nothing to lose.
  rounds: ({ say, view }, side) =>
    view.options.sixLove
      ? say('result.handsWon', {
          n: view.roundScores.filter((points) => (isReset(points) ? !points[side] : points[side])).length,
        })
      : undefined,

  form,

  hasTracker: true,

  legend: () => ['hint.marginIs'],

  explain(scene, analysis) {
    const { say } = scene;
    const { move, unit, margin } = analysis as DominoAnalysis;
    const figure = say('hint.margin', { margin: say.signed(margin, 1) });
    if (unit === 'points') return figure;
    return `${winChance(say, analysis)}, ${figure}${move.type === 'play' ? `. ${reasonFor(scene, move)}` : ''}`;
  },
};
