import { CHALLENGES } from '../../games/dominoes/calls.js';
import { dominoes } from '../../games/dominoes/index.js';
import type { DominoView } from '../../games/dominoes/view.js';
import { dominoes as english } from '../../locales/en/dominoes.js';
import { tiles } from '../../locales/en/tiles.js';
import type { Scene } from '../table/context.js';
import type { Definition } from '../table/definition.js';
import { renderBacks } from '../tiles/hand.js';
import { tileLooks } from '../tiles/looks.js';
import { narrator } from './narrator.js';

/** What the last to speak has said, or scored. */
function talk({ view, say }: Scene<DominoView>): [seat: number, text: string] | undefined {
  const last = view.history.findLast(({ move }) => move.type !== 'accept');
  if (!last) return undefined;
  const { seat, move, points } = last;
  if (move.type === 'call') return [seat, say(`call.${move.call}`)];
  if (move.type === 'pass') return [seat, say('line.knock')];
  if ('points' in move && move.points) return [seat, `${move.points}!`];
  return points ? [seat, `+${points}`] : undefined;
}

export const definition: Definition<DominoView> = {
  ruleset: dominoes,
  narrator,
  messages: { ...tiles, ...english },
  looks: tileLooks,
  needsHand: ({ phase }) => phase === 'playing' || phase === 'doubting',
  lapse: ({ phase }) => (CHALLENGES[phase] ? { type: 'accept' } : undefined),
  pause({ phase, history }) {
    if (CHALLENGES[phase]) return phase === 'rocksChance' ? 1200 : 350;
    return phase === 'claiming' || history.at(-1)?.move.type === 'draw' ? 600 : 1100;
  },
  seatDetail: (scene, seat) => renderBacks(scene, scene.view.handSizes[seat]),
  talk,
};
