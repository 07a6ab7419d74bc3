import { sidesOption } from 'pipworks/kit/dice';
import { refuse, type OptionSpecs, type OptionValues } from 'pipworks/kit/rules';

export const options = {
  players: { type: 'integer', min: 1, max: 8, default: 2, description: 'Who plays.' },
  dice: { type: 'choice', values: [2, 3, 4, 5, 6], default: 3, description: 'How many dice.' },
  sides: sidesOption,
  match: {
    type: 'list',
    values: ['sum', 'difference', 'product'],
    default: ['sum'],
    needsOne: true,
    aliases: { all: ['sum', 'difference', 'product'] },
    description:
      'How a group of dice may make a card’s number. A difference is the highest die less the rest.',
  },
  matchDice: {
    type: 'list',
    values: [1, 2, 3, 4],
    default: [2],
    needsOne: true,
    aliases: { all: [1, 2, 3, 4] },
    description: 'How many dice such a group may have.',
  },
  cardPoints: {
    type: 'choice',
    values: ['one', 'number'],
    default: 'one',
    aliases: { 1: 'one' },
    description:
      'Whether a card scores 1, or its number. `ace-king-points` above 1 still decides for those two.',
  },
  aceKingPoints: {
    type: 'integer',
    min: 1,
    max: 10,
    unit: 'point|pt',
    default: 1,
    description: 'What an Ace or a King scores. The usual variant is 3.',
  },
  reroll: {
    type: 'integer',
    min: 0,
    max: 2,
    default: 0,
    aliases: { true: 2, false: 0 },
    unit: 'die|dice',
    description: 'How many dice may be rolled again, once a turn. The bare attribute means 2.',
  },
  keepLeftovers: {
    type: 'boolean',
    default: false,
    description: 'Cards that nobody took stay on the table beside the next suit.',
  },
  win: {
    type: 'choice',
    values: ['most', 'fewest'],
    default: 'most',
    description: 'Whether the most or the fewest points win.',
  },
  rounds: {
    type: 'integer',
    min: 1,
    max: 4,
    default: 4,
    unit: 'round|suit',
    description: 'How many suits are played.',
  },
  dryCircuits: {
    type: 'integer',
    min: 1,
    max: 5,
    unit: 'circuit',
    default: 2,
    description: 'How many times round the table without a take end a round.',
  },
} as const satisfies OptionSpecs;

export type DiceCardsOptions = OptionValues<typeof options>;

/** Sizes that are too large are passed over while another fits, so that `match-dice="all"` suits any dice. */
export function resolve(given: DiceCardsOptions): DiceCardsOptions {
  const { dice, matchDice } = given;
  if (matchDice.every((size) => size > dice))
    refuse('match-dice', matchDice.join(' '), `only ${dice} dice are rolled`, 'conflict');
  return given;
}
