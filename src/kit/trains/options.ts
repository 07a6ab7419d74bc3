import { refuse } from '../../engine/errors.js';
import type { Limit, OptionSpecs } from '../../engine/options.js';
import { setOption } from '../tiles/set-option.js';
import { setSize } from '../tiles/tiles.js';

/** What Mexican Train and Chicken Foot both have. */
export interface TrainOptions {
  players: number;
  set: 6 | 9 | 12 | 15 | 18;
  handSize: number;
  rounds: number;
  doubleBlank: number;
}

/** One tile of the set is the engine. */
function dealable(set: number): number {
  return setSize(set) - 1;
}

/** The options of `TrainOptions`, for a game to add its own to. */
export const trainOptions = {
  players: { type: 'integer', min: 2, max: 10, default: 4, description: 'Who plays.' },
  set: { ...setOption, default: 12 },
  handSize: {
    type: 'integer',
    min: 1,
    max: 94,
    unit: 'tile',
    default: null,
    limit({ players, set }): Limit {
      const seats = Number(players ?? 2);
      return [Math.floor(dealable(Number(set)) / seats), `with ${seats} seats and a double-${set} set`];
    },
    description: 'Tiles dealt to each seat.',
  },
  rounds: {
    type: 'integer',
    min: 1,
    max: 19,
    unit: 'round|hand',
    default: null,
    derived: 'one for each double',
    limit: ({ set }): Limit => [Number(set) + 1, `with a double-${set} set`],
    description: 'Stops the match after so many rounds.',
  },
  doubleBlank: {
    type: 'integer',
    min: 0,
    max: 100,
    unit: 'point|pt',
    default: 0,
    aliases: { false: 0 },
    description: 'What 0-0 costs if it is left in a hand.',
  },
} as const satisfies OptionSpecs;

/** Fills in the deal and the rounds, and refuses what the set cannot give. */
export function resolveTrain<O extends TrainOptions>(declared: object, usualHand: (given: O) => number): O {
  const given = declared as O;
  const { players, set } = given;
  const options = { ...given, handSize: given.handSize ?? usualHand(given), rounds: given.rounds ?? set + 1 };
  const { handSize, rounds } = options;
  if (rounds > set + 1)
    refuse(
      'rounds',
      rounds,
      `a double-${set} set has ${set + 1} doubles, and each starts one round`,
      'conflict',
    );
  if (players * handSize <= dealable(set)) return options;
  const deal = `${players} seats × ${handSize} tiles need ${players * handSize}, and a double-${set} set has ${dealable(set)} beside the engine`;
  if (given.handSize) refuse('hand-size', handSize, deal, 'conflict');
  const reason = `${deal}, so choose a larger set, or a hand-size of ${Math.floor(dealable(set) / players)} at most`;
  // With the usual seats, it is the set that was chosen.
  return players === trainOptions.players.default
    ? refuse('set', set, reason, 'conflict')
    : refuse('players', players, reason, 'conflict');
}
