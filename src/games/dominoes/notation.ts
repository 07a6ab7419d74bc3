import { pointsForm, type GameNotation } from 'pipworks/kit/rules';
import { playForm } from 'pipworks/kit/tiles';

export const notation: GameNotation = {
  id: 'dominoes',
  forms: {
    play: playForm,
    claim: pointsForm('claim 10'),
    announce: pointsForm('announce 15'),
    call: {
      example: 'call" or "call domino',
      write: ({ call = '' }) => String(call),
      read: (text) => (/^\p{L}*$/u.test(text) ? { ...(text && { call: text }) } : undefined),
    },
  },
};
