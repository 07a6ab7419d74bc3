import { ascending, unique } from 'pipworks/kit/rules';
import { nameNumber, trainNarrator, onTurn, type Scene } from 'pipworks/kit/table';
import { isDouble } from 'pipworks/kit/tiles';
import { footOf } from '../rules/rules.js';
import type { ChickenFootView } from '../rules/view.js';

type ChickenScene = Scene<ChickenFootView>;

/** Ends with the same number are alike, so an end is named by its number. */
export function nameWhere({ say, view }: ChickenScene, { tile, end }: { tile: string; end: string }): string {
  const played = view.history.find(({ move }) => move.type === 'play' && move.tile === tile);
  return say('line.on', {
    tile: nameNumber(say, played?.on ?? view.arms.find((arm) => arm.end === end)!.pips),
  });
}

function readEnds({ say, view }: ChickenScene): string {
  const foot = footOf(view);
  if (foot) return `${say('cf.needs', { pips: foot.pips, n: foot.toes })}.`;
  const numbers = unique(view.arms.map(({ pips }) => pips)).sort(ascending);
  return say('ends.summary', { ends: say.list(numbers.map((pips) => nameNumber(say, pips))) });
}

export const narrator = trainNarrator<ChickenFootView>({
  title: 'chicken-foot',

  where: nameWhere,

  task(scene) {
    const foot = footOf(scene.view);
    return foot && scene.say('cf.fill', { ...onTurn(scene), pips: foot.pips });
  },

  sequel({ say, view }, index) {
    const { move, toes } = view.history[index];
    if (move.type !== 'play' || toes === undefined) return '';
    return say(isDouble(move.tile) ? 'cf.call' : toes ? 'cf.toGo' : 'cf.filled', { n: toes });
  },

  news({ say, view, players }, index) {
    const { seat, move, on } = view.history[index];
    return move.type === 'play' && isDouble(move.tile)
      ? say('cf.made', { ...players[seat], pips: on })
      : undefined;
  },

  readOpen: readEnds,

  readTable: readEnds,
});
