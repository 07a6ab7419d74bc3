import { nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import { runSliced } from '../../engine/slices.js';
import type { BoxAnalysis } from '../../games/shut-the-box/solver.js';
import type { BoxView } from '../../games/shut-the-box/view.js';
import { shutTheBoxGuide as english } from '../../locales/en/shut-the-box-guide.js';
import { winChance, type Guide } from '../table/panels/guide.js';
import type { Scene } from '../table/state/scene.js';
import { describeEnd } from './narrator.js';

async function describePar({ say, view }: Scene<BoxView>): Promise<string> {
  const { par } = await import('../../games/shut-the-box/solver.js');
  return say('box.par', { score: say.decimal(view.round * (await runSliced(par(view.options)))) });
}

export const guide: Guide<BoxView> = {
  english,

  howToPlay: (say, { tiles, oneDie, scoring, rounds, instantWin }) => [
    say('box.help.roll', { n: tiles }),
    oneDie === 'never' ? '' : say(`box.help.${oneDie}`),
    `${say(`box.help.${scoring}`)} ${say('box.help.lowest', { n: rounds })}`,
    instantWin ? say('box.help.instant') : '',
  ],

  explain({ say }, analysis) {
    const { unit, meanScore, shutChance } = analysis as BoxAnalysis;
    const figure =
      unit === 'points' ? say('box.mean', { score: say.decimal(meanScore) }) : winChance(say, analysis);
    return `${figure}, ${say('box.chance', { chance: say.percent(shutChance) })}`;
  },

  verdict(scene) {
    const { say, view } = scene;
    if (view.options.players > 1) return undefined;
    return [
      view.standing.length ? nothing : `${describeEnd(scene, view.history.at(-1)!)} `,
      until(describePar(scene).catch(() => say('notice.load'))),
    ];
  },
};
