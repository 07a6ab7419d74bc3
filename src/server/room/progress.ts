import { glimpseOf } from '../../engine/listings.js';
import { viewOf, type Position } from '../../engine/position.js';
import type { View } from '../../engine/view.js';
import { ALL_MANIFESTS } from '../../generated/manifests.js';
import { isForced } from '../../host/due.js';
import type { Effects, Progress } from '../stores/effects.js';
import { isOverDays, playerIn, playersIn, type Seating } from './entries.js';
import type { Match } from './match.js';
import type { Presence } from './presence.js';

/** The process that made an entry makes the automatic move after it. Another takes over if that has not come in this time. */
const TAKE_OVER_MS = 4000;
/** Somebody who has the table open is sent a push message only if they let it wait. */
const REMINDER_MS = 120_000;

function isWaitingForPerson(
  { state }: Match,
  seating: Seating,
  { phase, turn, legal }: Position<View>,
): boolean {
  const player = playerIn(seating.seats[turn ?? -1]);
  return phase !== 'scored' && !!player && !player.isCovered && !isForced(state.ruleset, legal);
}

/** How long a game over days waits for the player on turn. With nobody else to be kept waiting, it waits for good. */
export function patienceIn(
  match: Match,
  seating: Seating,
  position = match.game.position,
): number | undefined {
  const hasOthers = (): boolean => playersIn(seating).filter(({ isCovered }) => !isCovered).length > 1;
  const isTimed = isOverDays(seating) && isWaitingForPerson(match, seating, position) && hasOthers();
  return isTimed ? 1000 * seating.rules.settings.clock : undefined;
}

export function progressOf(match: Match, seating: Seating, position = match.game.position): Progress {
  const { ruleset } = match;
  const manifest = ALL_MANIFESTS.find((each) => each.ruleset === ruleset);
  const glimpse = (seat: number | null): ReturnType<typeof glimpseOf> =>
    glimpseOf(manifest, viewOf(ruleset, position, seat));
  return {
    turn: position.phase === 'scored' ? null : position.turn,
    isWaiting: isWaitingForPerson(match, seating, position),
    scores: position.state.scores,
    pieces: glimpse(null).pieces,
    hands: seating.seats.map((occupant, seat) => (playerIn(occupant) ? glimpse(seat).hand : [])),
    patience: patienceIn(match, seating, position),
  };
}

/** What is stored with each entry of a game over days, so that it goes on with nobody there. A new turn has its `position`. */
export function nextIn(
  match: Match,
  seating: Seating,
  presence: Presence,
  position?: Position<View>,
): Effects | undefined {
  if (!isOverDays(seating)) return undefined;
  const progress = progressOf(match, seating, position);
  const { turn, isWaiting, patience } = progress;
  const isHere = isWaiting && presence.isHere(playerIn(seating.seats[turn!])!.id);
  return {
    game: match.id,
    next: {
      progress,
      dueIn: isWaiting ? patience : TAKE_OVER_MS,
      isNewTurn: !!position,
      notice: position && isWaiting ? { seat: turn!, dueIn: isHere ? REMINDER_MS : 0 } : undefined,
    },
  };
}
