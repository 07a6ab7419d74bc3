import { until } from 'lit/directives/until.js';
import { isSettled, runSliced } from 'pipworks/kit/rules';
import { button, reloadPage, winChance, type Guide, type Scene } from 'pipworks/kit/table';
import { isWonOutright } from '../rules/rules.js';
import type { BoxAnalysis } from '../bots/solver.js';
import type { BoxView } from '../rules/view.js';
import { english } from '../words/en-guide.js';
import { describeEnd, narrator, pieceWord } from './narrator.js';

async function describePar({ say, view }: Scene<BoxView>): Promise<string> {
  const { par } = await import('../bots/solver.js');
  return say('box.par', { score: say.decimal(view.round * (await runSliced(par(view.options)))) });
}

/** A guide has no way to the table's notices, so it makes their offer in place. */
function offerReload({ say }: Scene<BoxView>): unknown {
  let refuse: (text: string) => void;
  const refusal = new Promise<string>((resolve) => {
    refuse = resolve;
  });
  const reload = (): void => reloadPage(() => refuse(say('notice.storage')));
  return [until(refusal, say('notice.load')), ' ', button(say('reload'), reload, { name: 'reload' })];
}

export const guide: Guide<BoxView> = {
  english,

  howToPlay(say, options, displayOptions) {
    const { players, tiles, oneDie, scoring, rounds, instantWin, dice, sides } = options;
    const looks = { view: { options }, displayOptions };
    return [
      say(pieceWord(looks, 'box.help.roll'), { n: tiles, dice }),
      sides === 6 ? '' : say('dice.sides', { n: sides }),
      oneDie === 'never' ? '' : say(pieceWord(looks, `box.help.${oneDie}`), { sides }),
      players > 1 || rounds > 1 ? say('box.help.turns') : '',
      `${say(pieceWord(looks, `box.help.${scoring}`))} ${say('box.help.lowest', { n: rounds })}`,
      players > 1 ? say('help.ties') : '',
      instantWin ? say('box.help.instant') : '',
    ];
  },

  explain({ say }, analysis) {
    const { unit, meanScore, shutChance } = analysis as BoxAnalysis;
    const figure =
      unit === 'points' ? say('box.mean', { score: say.decimal(meanScore) }) : winChance(say, analysis);
    return `${figure}, ${say('box.chance', { chance: say.percent(shutChance) })}`;
  },

  sum(state) {
    const { view, players } = state;
    if (!isSettled(view)) return undefined;
    const terms = view.roundScores
      .at(-1)!
      .map((points, side) => ({ figure: `+${points}`, label: players[side].name, side }));
    return { title: narrator.outcome(state), terms };
  },

  verdict(scene) {
    const { say, view } = scene;
    const ending = describeEnd(scene, view.history.at(-1)!);
    if (view.options.players === 1)
      return [`${ending} `, until(describePar(scene).catch(() => offerReload(scene)))];
    return isWonOutright(view)
      ? `${ending} ${say('box.help.instant')}`
      : say('box.help.lowest', { n: view.options.rounds });
  },

  hadTurn: (view, round, seat) =>
    round < view.round - 1 || view.history.some((played) => played.seat === seat),
};
