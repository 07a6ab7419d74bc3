import type { Phrase, RoomInfo, RoomSeat } from '../../../host/protocol/room.js';
import type { Say } from '../../../locales/speaker.js';

/** What the other people in a room have done, apart from moves. */
export type RoomEvent =
  | { type: 'sat' | 'stood' | 'left' | 'back' | 'covered' | 'rules'; name: string }
  /** What has been done to the player's own seat. */
  | { type: 'unseated' | 'moved' | 'stoodIn' | 'signedOut'; name: '' }
  | { type: 'arriving'; name: '' }
  | { type: 'said'; name: string; phrase: Phrase };

const othersIn = ({ seats, seat: own }: RoomInfo): RoomSeat[] =>
  seats.filter((occupant, seat): occupant is RoomSeat => !!occupant?.name && seat !== own);

/** A server that has just started does not know yet who is away. Until it does, they are as they were. */
export function withKnownAbsences(room: RoomInfo, before?: RoomInfo): RoomInfo {
  const seats = room.seats.map((occupant, seat) =>
    occupant?.name ? { ...occupant, isAway: occupant.isAway ?? !!before?.seats[seat]?.isAway } : occupant,
  );
  return { ...room, seats };
}

function ownSeatEvents(before: RoomInfo, after: RoomInfo): RoomEvent[] {
  if (before.seat === null || before.seat === after.seat) return [];
  if (after.seat === null) return [{ type: 'unseated', name: '' }];
  // A seat's number also changes when one before it is taken away.
  return before.seats.length === after.seats.length ? [{ type: 'moved', name: '' }] : [];
}

/** `isAsked` if the player's own request has led to it. */
export function roomEventsBetween(before: RoomInfo, after: RoomInfo, isAsked = false): RoomEvent[] {
  const [gone, others] = [othersIn(before), othersIn(after)];
  // Over days, people come and go all the time.
  const tellsAbsence = after.rules.settings.pace !== 'days' || !after.isPlaying;
  const changes = others.flatMap((person): RoomEvent[] => {
    const name = person.name!;
    const place = gone.findIndex((other) => other.name === name);
    if (place < 0) return [{ type: 'sat', name }];
    const [was] = gone.splice(place, 1);
    if (person.isCovered && !was.isCovered) return [{ type: 'covered', name }];
    return person.isAway === was.isAway || !tellsAbsence
      ? []
      : [{ type: person.isAway ? 'left' : 'back', name }];
  });
  const hasNewRules = JSON.stringify(before.rules) !== JSON.stringify(after.rules);
  const hasArrival = after.seat !== null && after.arriving > before.arriving;
  return [
    ...gone.map(({ name }): RoomEvent => ({ type: 'stood', name: name! })),
    ...changes,
    ...(hasNewRules ? [{ type: 'rules', name: '' } as const] : []),
    ...(hasArrival ? [{ type: 'arriving', name: '' } as const] : []),
    ...(isAsked ? [] : ownSeatEvents(before, after)),
  ];
}

export function wordRoomEvent(say: Say, roomEvent: RoomEvent): string {
  const { name } = roomEvent;
  return roomEvent.type === 'said'
    ? `${name}: ${say(`phrase.${roomEvent.phrase}`)}`
    : say(`happening.${roomEvent.type}`, { name });
}
