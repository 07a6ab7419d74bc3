import { variantOf } from '../../games/dominoes/variants.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { dominoesGuide as english } from '../../locales/en/dominoes-guide.js';
import type { DominoAnalysis } from '../../games/dominoes/search/solver.js';
import { winChance, type Guide } from '../table/panels/guide.js';
import { pictureStyles, renderPicture } from '../tiles/picture.js';
import { renderOpenHands, rowStyles } from '../tiles/rows.js';
import { howToPlay } from './help.js';
import { reasonFor } from './reasons.js';
import { sumOf } from './sum.js';
import { renderTracker } from './tracker.js';

export const guide: Guide<DominoView> = {
  english,

  howToPlay,

  sum: sumOf,

  verdict(scene) {
    const { say, view } = scene;
    const { target, rounds } = view.options;
    const isExact = variantOf(view.options).exactFinish;
    return rounds
      ? say('line.help.rounds', { n: rounds })
      : say(isExact ? 'result.exact' : 'line.help.target', { n: target! });
  },

  picture: renderPicture,

  drawer: renderTracker,

  openHands: renderOpenHands,

  styles: [rowStyles, pictureStyles],

  legend: ['hint.marginIs'],

  explain(scene, analysis) {
    const { say } = scene;
    const { move, unit, margin } = analysis as DominoAnalysis;
    const figure = say('hint.margin', { margin: say.signed(margin, 1) });
    if (unit === 'points') return figure;
    return `${winChance(say, analysis)}, ${figure}${move.type === 'play' ? `. ${reasonFor(scene, move)}` : ''}`;
  },
};
