import { range } from '../../engine/data.js';
import type { GameInfo } from '../../engine/game-info.js';
import type { View } from '../../engine/view.js';
import type { TableState } from './table-state.js';

/** A side has one score: it is a seat, or two partners. It goes by the number of its first seat. */
export function countSides<V extends View>(info: GameInfo<V>, { options }: V): number {
  return info.hasTeams?.(options) ? 2 : options.players;
}

export function sideAt<V extends View>({ info, view }: TableState<V>, seat: number): number {
  return seat % countSides(info, view);
}

/**
 * A short name for each side. Partners are "Us" and "Them" where this screen plays for one side only. Otherwise they
 * are "Ana's side", or with `andPartner` the first one's name and then that.
 */
export function nameSides<V extends View>(
  { info, view, players, say, ownSeat, displayOptions }: TableState<V>,
  andPartner?: string,
): string[] {
  const count = countSides(info, view);
  if (count === players.length) return players.map(({ name }) => name);
  if (displayOptions.teamNames) return displayOptions.teamNames as string[];
  const isOwn = (seat: number): boolean => (ownSeat === undefined ? !players[seat].bot : seat === ownSeat);
  const hasPeople = range(count).map((side) => isOwn(side) || isOwn(side + count));
  if (hasPeople[0] !== hasPeople[1]) return hasPeople.map((isOurs) => say(isOurs ? 'side.us' : 'side.them'));
  return players
    .slice(0, count)
    .map(({ name }) => (andPartner === undefined ? say('side.of', { name }) : name + andPartner));
}

/** The score that wins, in a game that has one. */
export function targetOf({ options }: View): number | undefined {
  return (options as { target?: number | null }).target ?? undefined;
}

/** Finds the element that shows a side's score. */
export function totalOf(side: number): string {
  return `.score[data-side="${side}"]`;
}
