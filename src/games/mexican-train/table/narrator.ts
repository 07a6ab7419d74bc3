import { nameNumber, trainNarrator, onTurn, type Scene } from 'pipworks/kit/table';
import { halvesOf } from 'pipworks/kit/tiles';
import { MEXICAN, mayStop, openTo, type Train } from '../rules/rules.js';
import type { MexicanTrainView } from '../rules/view.js';

type MexicanScene = Scene<MexicanTrainView>;

export function nameTrain({ say, players }: MexicanScene, end: string): string {
  return end === MEXICAN ? say('mt.mexican') : say('mt.train', players[Number(end)]);
}

export function nameWhere({ say, players }: MexicanScene, { end }: { end: string }, seat?: number): string {
  if (end === MEXICAN) return say('mt.onMexican');
  const owner = players[Number(end)];
  return say(Number(end) === seat && !owner.you ? 'mt.onOwn' : 'mt.on', owner);
}

/** Who may play there, if that is anyone but its owner. */
export function noteOn({ say, view }: MexicanScene, { end, marked }: Train): string {
  if (view.ending) return '';
  if (view.doubles.includes(end)) return say('mt.toCover');
  return end === MEXICAN ? say('mt.always') : marked ? say('mt.marked') : '';
}

/** "Omar’s train: nine, open to all." */
function readTrains(scene: MexicanScene, trains: Train[]): string {
  const read = (train: Train): string =>
    [
      nameNumber(scene.say, train.pips),
      train.end === MEXICAN && !scene.view.doubles.length ? '' : noteOn(scene, train),
    ]
      .filter(Boolean)
      .join(', ');
  return trains.map((train) => `${nameTrain(scene, train.end)}: ${read(train)}.`).join(' ');
}

export const narrator = trainNarrator<MexicanTrainView>({
  title: 'mexican-train',

  where: nameWhere,

  task(scene) {
    const { say, view } = scene;
    const [{ pips }] = openTo(view, view.turn!);
    if (view.phase === 'covering') return say('mt.cover', { ...onTurn(scene), pips });
    return view.phase === 'opening'
      ? say(mayStop(view, view.turn!) ? 'mt.goOn' : 'mt.start', onTurn(scene))
      : undefined;
  },

  sequel({ say, view, players }, index) {
    const { seat, double, marked } = view.history[index];
    return [
      double && say(double === 'left' ? 'mt.doubleLeft' : 'mt.doubleCovered'),
      marked !== undefined && say(marked ? 'mt.opens' : 'mt.closes', players[seat]),
    ]
      .filter(Boolean)
      .join(' ');
  },

  news({ say, view, players }, index) {
    const { seat, move, double, marked } = view.history[index];
    if (move.type === 'play' && double === 'left')
      return say('mt.left', { ...players[seat], pips: halvesOf(move.tile)[0] });
    return marked ? say('mt.opens', players[seat]) : undefined;
  },

  readOpen: (scene) => readTrains(scene, openTo(scene.view, scene.view.seat!)),

  readTable: (scene) => readTrains(scene, scene.view.arms),
});
