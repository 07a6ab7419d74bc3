import { html } from 'lit';
import { bidOf } from '../../games/forty-two/bids.js';
import { fortyTwo } from '../../games/forty-two/index.js';
import { sitsOut } from '../../games/forty-two/rules.js';
import type { FortyTwoView } from '../../games/forty-two/view.js';
import { fortyTwo as english } from '../../locales/en/forty-two.js';
import { tiles } from '../../locales/en/tiles.js';
import type { Definition } from '../table/definition.js';
import { renderBacks } from '../tiles/hand.js';
import { tileLooks } from '../tiles/looks.js';
import { nameBid, nameTrump, narrator } from './narrator.js';

export const definition: Definition<FortyTwoView> = {
  ruleset: fortyTwo,
  narrator,
  messages: { ...tiles, ...english },
  looks: tileLooks,
  needsHand: () => true,
  pause: ({ history }) => (history.at(-1)?.took ? 1900 : 1000),
  seatDetail: (scene, seat) =>
    sitsOut(scene.view, seat)
      ? html`<i>${scene.say('ft.idle')}</i>`
      : renderBacks(scene, scene.view.handSizes[seat]),
  talk({ say, view }) {
    const { seat = 0, move } = view.history.at(-1) ?? {};
    if (move?.type === 'bid') return [seat, nameBid(say, bidOf(seat, move))];
    if (move?.type === 'trump') return [seat, nameTrump(say, move.suit)];
    return move?.type === 'pass' ? [seat, say('ft.pass')] : undefined;
  },
};
