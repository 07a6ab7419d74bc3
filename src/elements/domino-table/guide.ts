import type { DominoView } from '../../games/dominoes/view.js';
import { dominoesGuide as english } from '../../locales/en/dominoes-guide.js';
import type { DominoAnalysis } from '../../games/dominoes/search/solver.js';
import { winChance, type Guide } from '../table/panels/guide.js';
import { howToPlay } from './help.js';
import { reasonFor } from './reasons.js';

export const guide: Guide<DominoView> = {
  english,

  howToPlay,

  legend: ['hint.marginIs'],

  explain(scene, analysis) {
    const { say } = scene;
    const { move, unit, margin } = analysis as DominoAnalysis;
    const figure = say('hint.margin', { margin: say.signed(margin, 1) });
    if (unit === 'points') return figure;
    return `${winChance(say, analysis)}, ${figure}${move.type === 'play' ? `. ${reasonFor(scene, move)}` : ''}`;
  },
};
