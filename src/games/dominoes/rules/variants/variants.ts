import { LINE_RULES, PLAIN_LINE, type LineRules, type VariantName } from './line-rules.js';

/** A variant's usual options. Nobody draws where it has no `drawing`, and pips are not counted where it has no `scoring`. */
interface Preset {
  teams?: boolean;
  set?: 9;
  drawing?: 'until-able';
  reserve?: number;
  lead?: 'winner' | 'lowest-double' | 'double-then-winner';
  scoring?: 'opponents' | 'all' | 'with-stock' | 'hands';
  blockWinner?: 'lightest-hand' | 'blocker-or-next';
  capicua?: number;
  capicuaEnds?: 'different';
  chuchazo?: number;
  handBonus?: number[];
  passBonus?: number;
  leadBonus?: number;
  sixLove?: boolean;
}

/** How one line game is played. Whatever a club may want otherwise is an option. */
export interface Variant extends LineRules {
  preset: Preset;
  handSize(players: number, teams: boolean, tiles: number): number;
  /** The target, where pips are scored. */
  target(players: number): number;
  mostTarget: number;
  /** The way that play goes round the table. It only places the seats. */
  direction: 'clockwise' | 'anticlockwise';
  /** Tiles of the set that are put aside before the deal. */
  leftOut(table: { players: number; set: number }): string[];
  isOut(hand: { options: { teams: boolean }; tilesOf(seat: number): number }, seat: number): boolean;
  /** What tiles weigh in a block. */
  burden(pips: number, hasDouble: boolean): number;
  pointsForHand(pips: number, wentOut: boolean): number;
  /** Whether a score that would pass the target is lost. */
  hasExactTarget?: boolean;
}

/** More than any hand's pips. */
const DOUBLE_BURDEN = 10_000;

const plain: Variant = {
  preset: { scoring: 'opponents' },
  handSize: (players) => (players === 3 || players === 4 ? 5 : 7),
  target: () => 150,
  mostTarget: 5000,
  direction: 'clockwise',
  leftOut: () => [],
  ...PLAIN_LINE,
  isOut: (hand, seat) => hand.tilesOf(seat) === 0,
  burden: (pips) => pips,
  pointsForHand: (pips) => Math.max(0, pips),
};

const muggins: Variant = {
  ...plain,
  preset: { drawing: 'until-able', reserve: 0, scoring: 'opponents' },
  ...LINE_RULES.muggins,
  pointsForHand: (pips) => Math.max(0, Math.round(pips / 5) * 5),
};

function caribbean(target: number, preset: Preset, most = 7): Variant {
  return {
    ...plain,
    preset: { teams: true, lead: 'double-then-winner', ...preset },
    handSize: (players, _, tiles) => Math.min(most, Math.floor(tiles / players)),
    target: () => target,
    direction: 'anticlockwise',
  };
}

const VARIANTS: Record<VariantName, Variant> = {
  block: {
    ...plain,
    handSize: (players, teams, tiles) => (teams ? 7 : plain.handSize(players, teams, tiles)),
    target: () => 100,
  },
  draw: { ...plain, preset: { drawing: 'until-able', reserve: 2, scoring: 'with-stock' } },
  bergen: {
    ...plain,
    preset: { drawing: 'until-able', reserve: 2, lead: 'lowest-double' },
    handSize: (players) => [6, 6, 5][players - 2] ?? 7,
    target: (players) => (players === 2 ? 15 : 10),
    mostTarget: 500,
    ...LINE_RULES.bergen,
    burden: (pips, hasDouble) => pips + (hasDouble ? DOUBLE_BURDEN : 0),
    pointsForHand: () => 2,
  },
  muggins,
  'all-fives': { ...muggins, ...LINE_RULES['all-fives'] },
  'fives-and-threes': {
    ...plain,
    preset: {},
    target: () => 61,
    mostTarget: 500,
    ...LINE_RULES['fives-and-threes'],
    isOut: (hand, seat) => !hand.tilesOf(seat) && !(hand.options.teams && hand.tilesOf((seat + 2) % 4)),
    pointsForHand: (_, wentOut) => Number(wentOut),
    hasExactTarget: true,
  },
  'puerto-rican': caribbean(500, {
    scoring: 'all',
    capicua: 100,
    chuchazo: 100,
    handBonus: [100, 75, 50, 25],
  }),
  dominican: caribbean(200, {
    blockWinner: 'blocker-or-next',
    scoring: 'all',
    capicua: 25,
    capicuaEnds: 'different',
    passBonus: 25,
    leadBonus: 25,
  }),
  cuban: caribbean(150, { set: 9, lead: 'winner', blockWinner: 'lightest-hand', scoring: 'opponents' }, 10),
  jamaican: {
    ...caribbean(100, { blockWinner: 'lightest-hand', scoring: 'hands', sixLove: true }),
    handSize: (players) => [14, 9][players - 2] ?? 7,
    leftOut: ({ players, set }) => (players === 3 && set === 6 ? ['0-0'] : []),
  },
};

export function variantOf(options: { variant: VariantName }): Variant {
  return VARIANTS[options.variant];
}
