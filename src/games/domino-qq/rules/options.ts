import { refuse, type Limit, type OptionSpecs, type OptionValues } from 'pipworks/kit/rules';

export const options = {
  players: { type: 'integer', min: 2, max: 6, default: 4, description: 'Who plays.' },
  chips: {
    type: 'integer',
    min: 2,
    max: 100_000,
    default: 100,
    description: 'The play chips that each seat starts with.',
  },
  rounds: {
    type: 'integer',
    min: 1,
    max: 100,
    unit: 'round|hand',
    default: 10,
    description: 'How many hands, unless one seat has all the chips sooner.',
  },
  ante: {
    type: 'integer',
    min: 1,
    max: 1000,
    unit: 'chip',
    default: 1,
    limit: ({ chips }): Limit => [Number(chips) - 1, `with ${chips} chips`],
    description: 'What each seat puts in before the deal.',
  },
  bet: {
    type: 'integer',
    min: 1,
    max: 1000,
    unit: 'chip',
    default: 2,
    description: 'The step of bets on three tiles. On four it is twice that.',
  },
  bigOverSmall: { type: 'boolean', default: false, description: 'A big hand beats a small one.' },
} as const satisfies OptionSpecs;

export type QqOptions = OptionValues<typeof options>;

export function resolve(declared: object): QqOptions {
  const given = declared as QqOptions;
  if (given.ante >= given.chips) {
    refuse(
      'ante',
      given.ante,
      `it must be less than the ${given.chips} chips that each seat starts with`,
      'conflict',
    );
  }
  return given;
}
