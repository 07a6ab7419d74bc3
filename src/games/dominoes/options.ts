import { refuse } from '../../engine/errors.js';
import { kebabCase, type Limit, type OptionSpecs, type OptionValues } from '../../engine/options.js';
import { setSize } from '../tiles/tiles.js';
import { variantOf, VARIANTS, type Variant, type VariantName } from './variants.js';

export const CALLS = ['domino', 'rocks', 'lockdown', 'bogus', 'muggins'] as const;
export type Call = (typeof CALLS)[number];

const SETS = { six: 6, nine: 9, twelve: 12, fifteen: 15, eighteen: 18 };
const byVariant = 'by variant';

export const options = {
  variant: {
    type: 'choice',
    values: Object.keys(VARIANTS) as VariantName[],
    default: 'draw',
    aliases: { all5s: 'all-fives', '5sand3s': 'fives-and-threes' },
    description: 'Which line game.',
  },
  players: {
    type: 'integer',
    min: 2,
    max: 10,
    default: null,
    derived: '2, or 4 with teams',
    limit: ({ set }): Limit => [set === 6 ? 4 : Infinity, 'with a double-6 set'],
    description: 'Who plays. More than four need a set larger than double-six.',
  },
  teams: {
    type: 'boolean',
    default: false,
    aliases: { partners: true, partner: true, partnership: true, pairs: true, '2v2': true, '2vs2': true },
    description: 'Four players, with partners opposite.',
  },
  set: {
    type: 'choice',
    values: [6, 9, 12, 15, 18],
    default: 6,
    aliases: Object.fromEntries(
      Object.entries(SETS).flatMap(([word, set]) =>
        [word, `double${word}`, `double${set}`].map((name) => [name, set]),
      ),
    ),
    description: 'The highest double. It may also be written like `double-nine`.',
  },
  handSize: {
    type: 'integer',
    min: 1,
    max: 95,
    unit: 'tile',
    default: null,
    derived: byVariant,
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
    derived: byVariant,
    description: 'Tiles of the stock that may never be drawn.',
  },
  lead: {
    type: 'choice',
    values: ['any', 'winner', 'highest-double', 'lowest-double'],
    default: null,
    derived: byVariant,
    description: 'Who leads a hand: each seat in turn, the last winner, or the holder of that double.',
  },
  scoring: {
    type: 'choice',
    values: ['opponents', 'difference', 'all', 'with-stock'],
    default: null,
    derived: byVariant,
    description: 'Whose pips the winner of a hand scores.',
  },
  target: {
    type: 'integer',
    min: 1,
    max: 5000,
    unit: 'point|pt',
    default: null,
    derived: byVariant,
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
    firstValues: ['domino', 'rocks', 'lockdown', 'bogus', 'muggins'],
    default: [],
    aliases: { all: ['all'] },
    description: 'House rules of table talk. `all` means all that apply to the variant.',
  },
} as const satisfies OptionSpecs;

type Given = OptionValues<typeof options>;

/** An option that does not apply to the variant is `null`, as is one of `target` and `rounds`. */
export interface DominoOptions extends Given {
  players: number;
  handSize: number;
  lead: NonNullable<Given['lead']>;
}

const PARTNERS = 4;

export function seatsNeeded({ teams }: { teams?: boolean }): number {
  return teams ? PARTNERS : 2;
}

function conflict(attribute: string, value: unknown, reason: string): never {
  return refuse(attribute, value, reason, 'conflict');
}

function largestHand(given: Given): Limit {
  const players = Math.max(given.players ?? 0, seatsNeeded(given));
  return [Math.floor(setSize(given.set) / players), `with ${players} seats and a double-${given.set} set`];
}

function callsFor({ handsEnd, inPlay }: Variant): Call[] {
  return CALLS.filter((call) => call === 'domino' || (call === 'muggins' ? inPlay : 'scoring' in handsEnd));
}

function refuseMisfits(given: Given, variant: Variant): void {
  const where = `in ${given.variant}`;
  const misfit = (name: keyof Given, reason: string): void => {
    if (given[name] !== null && given[name] !== false) conflict(kebabCase(name), given[name], reason);
  };
  if (variant.reserve === undefined) {
    misfit('drawing', `nobody draws ${where}`);
    misfit('reserve', `nobody draws ${where}`);
  }
  if (!('scoring' in variant.handsEnd)) misfit('scoring', `pips are not counted ${where}`);
  if (variant.inPlay?.byTotal !== false)
    misfit('slowFinish', `there are no headers ${where}, only in bergen`);
  if (given.rounds !== null) {
    misfit('target', `a game of rounds="${given.rounds}" has no target, so give one or the other`);
    misfit('slowFinish', `a game of rounds="${given.rounds}" has no target to slow down for`);
  }
  if ((given.target ?? 0) > variant.mostTarget) {
    misfit('target', `${where} it must be a whole number from 1 to ${variant.mostTarget}`);
  }
}

function resolveCalls({ calls, variant: name }: Given, variant: Variant): Call[] {
  const fitting = callsFor(variant);
  if ((calls as string[]).includes('all')) return fitting;
  const misfit = calls.find((call) => !fitting.includes(call));
  return misfit
    ? conflict('calls', calls.join(' '), `${misfit} does not apply in ${name}, only ${fitting.join(', ')}`)
    : calls;
}

export function resolve(declared: object): DominoOptions {
  const given = declared as Given;
  const variant = variantOf(given);
  const { teams, set } = given;
  const players = given.players ?? seatsNeeded(given);
  refuseMisfits(given, variant);
  if (teams && players !== PARTNERS)
    conflict('teams', teams, `teams need 4 players, and there are ${players}`);

  const handSize =
    given.handSize ?? (teams ? variant.partnersHandSize : undefined) ?? variant.handSizes[players - 2] ?? 7;
  const deal = `${players} seats × ${handSize} tiles need ${players * handSize}, and a double-${set} set has ${setSize(set)}`;
  const tooMany = players * handSize > setSize(set);
  if (tooMany && given.handSize) conflict('hand-size', handSize, deal);
  if (set === 6 && players > 4) {
    conflict(
      'players',
      players,
      `${tooMany ? `${deal}; it` : 'a double-6 set'} seats 2 to 4, so choose a larger set`,
    );
  }
  if (tooMany) conflict('players', players, deal);

  const { handsEnd, reserve } = variant;
  return {
    ...given,
    players,
    handSize,
    drawing: reserve === undefined ? null : (given.drawing ?? 'until-able'),
    reserve: given.reserve ?? reserve ?? null,
    lead: given.lead ?? variant.lead,
    scoring: given.scoring ?? ('scoring' in handsEnd ? handsEnd.scoring : null),
    target: given.rounds ? null : (given.target ?? variant.target(players)),
    calls: resolveCalls(given, variant),
  };
}
