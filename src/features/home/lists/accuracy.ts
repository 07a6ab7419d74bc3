import { best, sum } from '../../../engine/data.js';
import type { GameListing } from '../../../engine/listings.js';
import type { GameSummary } from '../../../host/protocol/player.js';
import type { Reviewed } from '../../coach/progress/progress.js';
import type { Catalogue } from './catalogue.js';

/** What the reviews of a player's games add up to. */

/** A habit that has been mended should drop out of sight. */
const RECENT = 20;

export interface Weakness {
  lesson: string;
  count: number;
}

export interface Accuracy {
  listing: GameListing;
  /** Of each reviewed game, oldest first. */
  figures: number[];
  /** The rest are over the latest games, of which there are this many. */
  recent: number;
  mean: number;
  /** The kind of mistake that cost most. */
  weakness?: Weakness;
}

/** `reviewed` are newest first. */
function accuracyOf(listing: GameListing, reviewed: Reviewed[]): Accuracy {
  const recent = reviewed.slice(0, RECENT);
  const kinds = new Map<string, Weakness & { cost: number }>();
  for (const [lesson, { count, cost }] of recent.flatMap((review) => Object.entries(review.kinds))) {
    const before = kinds.get(lesson) ?? { count: 0, cost: 0 };
    kinds.set(lesson, { lesson, count: before.count + count, cost: before.cost + cost });
  }
  return {
    listing,
    figures: reviewed.map(({ accuracy }) => accuracy).reverse(),
    recent: recent.length,
    mean: sum(recent.map(({ accuracy }) => accuracy)) / recent.length,
    weakness: best([...kinds.values()], ({ cost }) => cost),
  };
}

/** One for each game that has been reviewed, as accuracy in one says little of another. Like `results`, the latest is first. */
export function accuraciesOver(
  results: readonly GameSummary[],
  reviews: ReadonlyMap<string, Reviewed>,
  catalogue: Pick<Catalogue, 'listingOf'>,
): Accuracy[] {
  const byPath = new Map<string, [GameListing, Reviewed[]]>();
  for (const game of results.filter(({ id }) => reviews.has(id))) {
    const listing = catalogue.listingOf(game);
    if (!byPath.has(listing.path)) byPath.set(listing.path, [listing, []]);
    byPath.get(listing.path)![1].push(reviews.get(game.id)!);
  }
  return [...byPath.values()].map(([listing, reviewed]) => accuracyOf(listing, reviewed));
}
