import { totalOf, type OpenEnds } from './line.js';

/** What sets one line game apart. The statechart and the bots read nothing else about it. */
export interface Variant {
  /** Tiles each for two, three and four players. */
  handSizes: readonly [number, number, number];
  partnersHandSize?: number;
  /** Left out where nobody draws. */
  reserve?: number;
  lead: 'any' | 'lowest-double';
  target(players: number): number;
  mostTarget: number;
  /** How a hand's pips are counted; or the fixed points for going out, and for winning a block. */
  handsEnd: { scoring: 'opponents' | 'with-stock'; step: number } | { out: number; block: number };
  /** Left out where nothing is scored in play. */
  inPlay?: {
    points(openEnds: OpenEnds): number;
    /** Whether the points come from the ends' total, which the table then shows. */
    byTotal: boolean;
    /** Scores come in multiples of this. */
    step: number;
    /** The most that ends of this total, or a smaller one, could score. */
    most(total: number): number;
  };
  spinner?: boolean;
  /** In a block, hands without a double beat hands with one. */
  doublesLoseBlocks?: boolean;
  /** The target must be hit exactly. */
  exactFinish?: boolean;
  /** A side is out only when both partners are. */
  bothGoOut?: boolean;
}

function header({ pips, weights }: OpenEnds): number {
  if (pips[0] !== pips[1]) return 0;
  return weights[0] + weights[1] > 2 ? 3 : 2;
}

function fives(openEnds: OpenEnds): number {
  const total = totalOf(openEnds);
  return total % 5 ? 0 : total;
}

function fivesAndThrees(openEnds: OpenEnds): number {
  const total = totalOf(openEnds);
  return (total % 5 ? 0 : total / 5) + (total % 3 ? 0 : total / 3);
}

const usual = { handSizes: [7, 5, 5], lead: 'any', target: () => 150, mostTarget: 5000 } as const;

const muggins: Variant = {
  ...usual,
  reserve: 0,
  handsEnd: { scoring: 'opponents', step: 5 },
  inPlay: { points: fives, byTotal: true, step: 5, most: (total) => total },
};

const variants = {
  block: { ...usual, partnersHandSize: 7, target: () => 100, handsEnd: { scoring: 'opponents', step: 1 } },
  draw: { ...usual, reserve: 2, handsEnd: { scoring: 'with-stock', step: 1 } },
  bergen: {
    handSizes: [6, 6, 5],
    reserve: 2,
    lead: 'lowest-double',
    target: (players) => (players === 2 ? 15 : 10),
    mostTarget: 500,
    handsEnd: { out: 2, block: 2 },
    inPlay: { points: header, byTotal: false, step: 1, most: () => 3 },
    doublesLoseBlocks: true,
  },
  muggins,
  'all-fives': { ...muggins, spinner: true },
  'fives-and-threes': {
    ...usual,
    target: () => 61,
    mostTarget: 500,
    handsEnd: { out: 1, block: 0 },
    inPlay: {
      points: fivesAndThrees,
      byTotal: true,
      step: 1,
      most: (total) => Math.max(8 * Math.floor(total / 15), total / 3),
    },
    exactFinish: true,
    bothGoOut: true,
  },
} satisfies Record<string, Variant>;

export type VariantName = keyof typeof variants;
export const VARIANTS: Record<VariantName, Variant> = variants;

export function variantOf(options: { variant: VariantName }): Variant {
  return VARIANTS[options.variant];
}
