import { dealOf, tilesOf, type Preferences, type Arrangement } from 'pipworks/kit/table';
import { bears, halvesOf, otherHalf } from 'pipworks/kit/tiles';
import type { MexicanTrainView } from '../rules/view.js';

/** The tiles that a player has lined up for their own train. */

export interface Link {
  tile: string;
  /** As they lie, the nearer to the engine first. */
  halves: [number, number];
  /** Whether it does not fit what comes before it. */
  isBroken: boolean;
}

/** Turns each tile to meet the one before it. One that cannot is turned to meet the next. */
export function linkUp(tiles: readonly string[], from: number): Link[] {
  let open = from;
  return tiles.map((tile, index) => {
    const isBroken = !bears(tile, open);
    const [high, low] = halvesOf(tile);
    const next = tiles.at(index + 1);
    const near = !isBroken ? open : next && bears(next, high) && !bears(next, low) ? low : high;
    open = otherHalf(tile, near);
    return { tile, halves: [near, open], isBroken };
  });
}

/** How many of the tiles link up before the first break. */
export function countLinked(links: readonly Link[]): number {
  const broken = links.findIndex(({ isBroken }) => isBroken);
  return broken < 0 ? links.length : broken;
}

/** The seat's plan if it was made for this deal. */
function storedFor(view: MexicanTrainView, { plans }: Preferences): string[] {
  return view.seat === null || view.hands ? [] : tilesOf(plans?.[view.seat], view, view.seat);
}

export function plannedIn(view: MexicanTrainView, preferences: Preferences): string[] {
  return storedFor(view, preferences).filter((tile) => view.hand.includes(tile));
}

export function withPlan(
  view: MexicanTrainView,
  preferences: Preferences,
  tiles: string[],
): Pick<Preferences, 'plans'> {
  const laid = storedFor(view, preferences).filter((tile) => !view.hand.includes(tile));
  const plan: Arrangement = { ...dealOf(view, view.seat!), tiles: [...laid, ...tiles] };
  return { plans: { ...preferences.plans, [view.seat!]: plan } };
}
