import type { Limit, OptionSpecs, OptionValues } from 'pipworks/kit/rules';
import { setOption, setSize } from 'pipworks/kit/tiles';
import { variantOption } from './variants/variant-option.js';
import { variantOf } from './variants/variants.js';

export const CALLS = ['domino', 'rocks', 'lockdown', 'bogus', 'muggins'] as const;
export type Call = (typeof CALLS)[number];

const bonus = {
  type: 'integer',
  min: 0,
  max: 500,
  unit: 'point|pt',
  default: null,
  aliases: { false: 0 },
  needsValue: true,
} as const;

export const options = {
  variant: variantOption,
  players: {
    type: 'integer',
    min: 2,
    max: 10,
    default: null,
    derived: '2, or 4 with teams',
    limit: (others): Limit => [setOf(others as Given) === 6 ? 4 : Infinity, 'with a double-6 set'],
    description: 'Who plays. More than four need a set larger than double-six.',
  },
  teams: {
    type: 'boolean',
    default: null,
    derived: 'by variant',
    aliases: { partners: true, partner: true, partnership: true, pairs: true, '2v2': true, '2vs2': true },
    description: 'Four players, with partners opposite.',
  },
  set: {
    ...setOption,
    default: null,
    derived: '6, or 9 in Cuban',
  },
  handSize: {
    type: 'integer',
    min: 1,
    max: 95,
    unit: 'tile',
    default: null,
    derived: 'by variant',
    limit: (others): Limit => largestHand(others as Given),
    description: 'Tiles dealt to each seat.',
  },
  drawing: {
    type: 'choice',
    values: ['until-able', 'one', 'at-will'],
    default: null,
    derived: 'until-able',
    description: 'Draw until a tile fits; or one tile, then play or knock; or even while able to play.',
  },
  reserve: {
    type: 'integer',
    min: 0,
    max: 188,
    unit: 'tile',
    default: null,
    derived: 'by variant',
    description: 'Tiles of the stock that may never be drawn.',
  },
  lead: {
    type: 'choice',
    values: ['any', 'winner', 'highest-double', 'lowest-double', 'double-then-winner'],
    default: null,
    derived: 'by variant',
    description:
      'Who leads a hand: each seat in turn, the last winner, the holder of that double, or that at first.',
  },
  scoring: {
    type: 'choice',
    values: ['opponents', 'difference', 'all', 'with-stock', 'hands'],
    default: null,
    derived: 'by variant',
    description: 'Whose pips the winner of a hand scores; or, with `hands`, one point.',
  },
  target: {
    type: 'integer',
    min: 1,
    max: 5000,
    unit: 'point|pt',
    default: null,
    derived: 'by variant',
    limit: (others): Limit => [variantOf(others as Given).mostTarget, `in ${others.variant}`],
    description: 'The score that wins: 500 at most in Bergen and Fives and Threes.',
  },
  rounds: {
    type: 'integer',
    min: 1,
    max: 100,
    unit: 'round|hand',
    default: null,
    derived: 'play to the target',
    description: 'A fixed number of hands, in place of a target.',
  },
  slowFinish: {
    type: 'boolean',
    default: false,
    description: 'In Bergen, headers give less near the target.',
  },
  calls: {
    type: 'list',
    values: CALLS,
    default: [],
    aliases: { all: ['all'] },
    description: 'House rules of table talk. `all` means all that apply to the variant.',
  },
  blockWinner: {
    type: 'choice',
    values: ['side-total', 'lightest-hand', 'blocker-or-next'],
    default: null,
    derived: 'by variant',
    description: 'Who wins a blocked hand.',
  },
  capicua: {
    ...bonus,
    otherNames: ['capicúa', 'capicú', 'capicu'],
    derived: 'by variant',
    description: 'Points for going out with a tile that is no double and fits both ends.',
  },
  capicuaEnds: {
    type: 'choice',
    values: ['any', 'different'],
    otherNames: ['capicúa-ends', 'capicú-ends', 'capicu-ends'],
    default: null,
    derived: 'by variant',
    description: 'Whether those two ends must show different numbers.',
  },
  chuchazo: { ...bonus, derived: 'by variant', description: 'Points for going out with the double blank.' },
  handBonus: {
    type: 'numbers',
    max: 500,
    most: 20,
    default: null,
    needsValue: true,
    derived: 'by variant',
    description: 'Points for the winner of the first hand, the second, and so on: `100 75 50 25`.',
  },
  passBonus: {
    ...bonus,
    derived: 'by variant',
    description: 'Points for laying a tile after all the others have knocked at your last one.',
  },
  leadBonus: {
    ...bonus,
    derived: 'by variant',
    description: 'Points for the leader if the next seat knocks: twice that if the lead was no double.',
  },
  sixLove: {
    type: 'boolean',
    default: null,
    derived: 'by variant',
    description: 'With `scoring="hands"`: once every side has a point, all go back to 0.',
  },
} as const satisfies OptionSpecs;

export type Given = OptionValues<typeof options>;

/** The options that always have a value, once the variant has filled them in. */
type Filled =
  | 'players'
  | 'teams'
  | 'set'
  | 'handSize'
  | 'lead'
  | 'blockWinner'
  | 'capicua'
  | 'capicuaEnds'
  | 'chuchazo'
  | 'handBonus'
  | 'passBonus'
  | 'leadBonus'
  | 'sixLove';

/** An option that does not apply to the variant is `null`, or off. One of `target` and `rounds` is `null`. */
export interface DominoOptions extends Omit<Given, Filled>, NonNull<Pick<Given, Filled>> {}

type NonNull<Values> = { [Name in keyof Values]: NonNullable<Values[Name]> };

export const PARTNERS = 4;

export function setOf(given: Given): DominoOptions['set'] {
  return given.set ?? variantOf(given).preset.set ?? 6;
}

/** A partners' variant has partners unless they are turned off, or it is given some other number of seats. */
export function hasTeams(given: Given): boolean {
  return given.teams ?? (!!variantOf(given).preset.teams && (given.players ?? PARTNERS) === PARTNERS);
}

export function seatsNeeded(given: object): number {
  return hasTeams({ ...given, players: null } as Given) ? PARTNERS : 2;
}

function largestHand(given: Given): Limit {
  const players = Math.max(given.players ?? seatsNeeded(given), given.teams ? PARTNERS : 2);
  const set = setOf(given);
  return [Math.floor(setSize(set) / players), `with ${players} seats and a double-${set} set`];
}
