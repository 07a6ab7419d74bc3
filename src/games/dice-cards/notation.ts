import { parseCard } from 'pipworks/kit/cards';
import { rollForm } from 'pipworks/kit/dice';
import { listForm, type GameNotation } from 'pipworks/kit/rules';

export const notation: GameNotation = {
  id: 'dice-cards',
  forms: {
    roll: rollForm,
    reroll: listForm('dice', 'reroll 1 3', 1),
    take: {
      example: 'take 7C',
      write: ({ card }) => String(card),
      read(text) {
        const named = text.replace(/^the /, '');
        // A round has one suit, so a rank is enough.
        const card = parseCard(named) ?? parseCard(`${named}c`)?.slice(0, -1);
        return card === undefined ? undefined : { card };
      },
    },
  },
};
