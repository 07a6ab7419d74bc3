import { html } from 'lit';
import { isSettled } from '../../engine/view.js';
import { dominoQq } from '../../games/domino-qq/index.js';
import type { QqView } from '../../games/domino-qq/view.js';
import { dominoQq as english } from '../../locales/en/domino-qq.js';
import { tiles } from '../../locales/en/tiles.js';
import type { Definition } from '../table/definition.js';
import { renderBacks } from '../tiles/hand.js';
import { tileLooks } from '../tiles/looks.js';
import { narrator } from './narrator.js';

export const definition: Definition<QqView> = {
  ruleset: dominoQq,
  narrator,
  messages: { ...tiles, ...english },
  looks: tileLooks,
  needsHand: () => true,
  pause: () => 1100,
  seatDetail(scene, seat) {
    const { say, view } = scene;
    if (view.folded[seat])
      return html`<i class="state">${say(view.handSizes[seat] ? 'qq.folded' : 'qq.out')}</i>`;
    return renderBacks(scene, view.handSizes[seat]);
  },
  talk({ say, view }) {
    const last = view.history.at(-1);
    if (!last || last.move.type === 'continue' || isSettled(view)) return undefined;
    const { seat, move, chips, allIn } = last;
    return [
      seat,
      allIn ? say('qq.allIn') : say(`qq.${move.type as 'bet'}`, { n: chips, total: view.bets[seat] }),
    ];
  },
};
