import { html, nothing } from 'lit';
import type { OptionSpecs } from '../../engine/options.js';
import { shutTheBox } from '../../games/shut-the-box/index.js';
import { endsTurn } from '../../games/shut-the-box/rules.js';
import type { BoxView } from '../../games/shut-the-box/view.js';
import { dice } from '../../locales/en/dice.js';
import { shutTheBox as english } from '../../locales/en/shut-the-box.js';
import type { Definition } from '../table/definition.js';
import { narrator } from './narrator.js';

export const boxLooks = {
  pieces: {
    type: 'choice',
    values: ['tiles', 'cards'],
    default: 'tiles',
    description: 'Hinged flaps, or one suit of cards from the Ace up.',
  },
} as const satisfies OptionSpecs;

export const definition: Definition<BoxView> = {
  ruleset: shutTheBox,
  narrator,
  messages: { ...dice, ...english },
  looks: boxLooks,
  pause: ({ phase, history }) =>
    phase === 'choosing' ? 1600 : history.length && endsTurn(history.at(-1)!) ? 1800 : 900,
  seatDetail({ view, say }, seat) {
    const end = view.history.find((played) => played.seat === seat && endsTurn(played));
    return end ? html`<span class="left">${end.standing.join(' ') || say('box.cheer')}</span>` : nothing;
  },
};
