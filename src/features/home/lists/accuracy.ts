import { best, sum } from '../../../engine/data.js';
import type { GameSummary } from '../../../host/protocol/player.js';
import type { Reviewed } from '../../coach/progress/progress.js';

/** What the reviews of a player's games add up to. */

/** A habit that has been mended should drop out of sight. */
const RECENT = 20;

export interface Weakness {
  /** The latest game in which it was seen. */
  game: GameSummary;
  lesson: string;
  count: number;
}

export interface Accuracy {
  /** Of each reviewed game, oldest first. */
  figures: number[];
  /** The rest are over the latest games, of which there are this many. */
  recent: number;
  mean: number;
  /** The kind of mistake that cost most. */
  weakness?: Weakness;
}

/** `results` are newest first. Nothing, if none of them has been reviewed. */
export function accuracyOver(
  results: readonly GameSummary[],
  reviews: ReadonlyMap<string, Reviewed>,
): Accuracy | undefined {
  const reviewed = results
    .filter(({ id }) => reviews.has(id))
    .map((game) => ({ game, ...reviews.get(game.id)! }));
  if (!reviewed.length) return undefined;
  const recent = reviewed.slice(0, RECENT);
  const kinds = new Map<string, Weakness & { cost: number }>();
  for (const { game, ruleset, kinds: found } of recent) {
    for (const [lesson, { count, cost }] of Object.entries(found)) {
      const before = kinds.get(`${ruleset} ${lesson}`) ?? { game, lesson, count: 0, cost: 0 };
      kinds.set(`${ruleset} ${lesson}`, { ...before, count: before.count + count, cost: before.cost + cost });
    }
  }
  return {
    figures: reviewed.map(({ accuracy }) => accuracy).reverse(),
    recent: recent.length,
    mean: sum(recent.map(({ accuracy }) => accuracy)) / recent.length,
    weakness: best([...kinds.values()], ({ cost }) => cost),
  };
}
