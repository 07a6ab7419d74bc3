import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { diceCards } from '../../games/dice-cards/index.js';
import type { DiceCardsView } from '../../games/dice-cards/view.js';
import { diceCards as english } from '../../locales/en/dice-cards.js';
import { dice } from '../../locales/en/dice.js';
import type { Definition } from '../table/definition.js';
import { narrator } from './narrator.js';

const PILE_SHOWN = 6;

export const definition: Definition<DiceCardsView> = {
  ruleset: diceCards,
  narrator,
  messages: { ...dice, ...english },
  pause: (view) => (view.phase === 'choosing' ? 1500 : 900),
  seatDetail: ({ view, say }, seat) =>
    html`<span class="pile" role="img" aria-label=${say('cards.pile', { n: view.taken[seat].length })}>
      ${view.taken[seat].slice(-PILE_SHOWN).map((card) => keyed(card, html`<span><pipworks-card card=${card}></pipworks-card></span>`))}
    </span>`,
};
