import type { OptionSpecs, OptionValues } from 'pipworks/kit/rules';

export const options = {
  players: { type: 'integer', min: 4, max: 4, default: 4, description: 'Who plays. Partners sit opposite.' },
  target: { type: 'integer', min: 1, max: 100, default: 7, unit: 'mark', description: 'The marks that win.' },
  doubles: {
    type: 'choice',
    values: ['own-suit', 'both-suits'],
    default: 'own-suit',
    description: 'When doubles are trumps: whether they leave their number suits, or follow them too.',
  },
  forceBid: {
    type: 'boolean',
    default: false,
    description: 'If the others pass, the dealer must always bid.',
  },
  nello: {
    type: 'boolean',
    default: false,
    description: 'On a bid of a mark or more, the bidder may play to lose every trick.',
  },
} as const satisfies OptionSpecs;

export type FortyTwoOptions = OptionValues<typeof options>;
