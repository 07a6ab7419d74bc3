import { range, sum } from '../../../engine/data.js';
import { checkSetup } from '../../../engine/check-setup.js';
import { LEVELS, type Level } from '../../../engine/seats.js';
import { intervalOf, simulateSetup, type Simulation } from '../../../engine/bots/simulate.js';
import type { ResolvedVariant } from '../variants/resolved-variant.js';
import { favouredSide } from './favoured-side.js';

export interface TestPlan {
  games: number;
  level: Level;
}

/** What testing one variant found. */
export interface Findings extends Simulation {
  /** The tag that was tested. */
  variant: string;
  level: Level;
  /** With it, `simulate` plays the same games again. */
  seed: string;
  /** The seats, from 0, that have an edge: none, one, or two partners. */
  favoured: number[];
  /** Of the games with one winning side, the share that the better bots won. */
  skill: { better: Level; worse: Level; games: number; winRate: number; interval: [number, number] };
}

/** How far a test has got with one of its two series of games. */
export interface Series {
  bots: 'equal' | 'unequal';
  played: number;
}

/** The games that a test plays: as many again for skill, half from each set of seats. */
export function gamesIn({ games }: TestPlan): number {
  return games + 2 * Math.ceil(games / 2);
}

export async function runTest(
  { ruleset, options, html }: ResolvedVariant,
  { games, level, seed }: TestPlan & { seed: string },
  onGame: (series: Series) => void,
  signal: AbortSignal,
): Promise<Findings> {
  let series: Series = { bots: 'equal', played: 0 };
  const onProgress = (): void => onGame({ ...series, played: ++series.played });
  const shared = { seed, onProgress, signal };
  const alike = await simulateSetup(ruleset, { options }, { ...shared, games, bots: level });

  series = { bots: 'unequal', played: 0 };
  const [worse, better] = LEVELS.slice(Math.max(0, LEVELS.indexOf(level) - 1));
  // A game for one is played by two here, as there has to be somebody to beat.
  const { max } = ruleset.options.players as { max: number };
  const players = Math.min(max, Math.max(2, options.players));
  const sideSize = ruleset.hasTeams?.(options) ? 2 : 1;
  const half = Math.ceil(games / 2);
  let won = 0;
  let decided = 0;
  for (const side of players > 1 ? [0, 1] : []) {
    const bots = range(players).map((seat) => (seat % 2 === side ? better : worse));
    const { winRate, tieRate } = await simulateSetup(ruleset, checkSetup(ruleset, { ...options, players }), {
      ...shared,
      games: half,
      bots,
    });
    won += (half * sum(winRate.filter((_, seat) => seat % 2 === side))) / sideSize;
    decided += Math.round(half * (1 - tieRate));
  }
  const winRate = decided ? Math.round(won) / decided : 0.5;
  const sides = options.players / sideSize;
  const ahead = favouredSide(alike.winRate.slice(0, sides).map((rate) => Math.round(rate * games)));
  return {
    variant: html,
    level,
    seed,
    favoured: range(options.players).filter((seat) => seat % sides === ahead),
    ...alike,
    skill: {
      better,
      worse,
      games: decided,
      winRate,
      interval: decided ? intervalOf(winRate, decided) : [0, 1],
    },
  };
}
