import type { Phrase, RoomInfo, RoomSeat } from '../../../host/protocol/room.js';
import type { Say } from '../../../locales/speaker.js';

/** What the other people in a room have done, apart from moves. */
export type RoomEvent =
  | { type: 'sat' | 'stood' | 'left' | 'back' | 'covered' | 'rules'; name: string }
  | { type: 'said'; name: string; phrase: Phrase };

const peopleIn = ({ seats }: RoomInfo): RoomSeat[] => seats.filter((seat): seat is RoomSeat => !!seat?.name);

/** A server that has just started does not know yet who is away. Until it does, they are as they were. */
export function withKnownAbsences(room: RoomInfo, before?: RoomInfo): RoomInfo {
  const seats = room.seats.map((occupant, seat) =>
    occupant?.name ? { ...occupant, isAway: occupant.isAway ?? !!before?.seats[seat]?.isAway } : occupant,
  );
  return { ...room, seats };
}

export function roomEventsBetween(before: RoomInfo, after: RoomInfo): RoomEvent[] {
  const [were, are] = [peopleIn(before), peopleIn(after)];
  const own = [before, after].map(({ seats, seat }) => seat !== null && seats[seat]);
  const changes = are.flatMap((person): RoomEvent[] => {
    const name = person.name!;
    const was = were.find((other) => other.name === name);
    if (own.includes(person)) return [];
    if (!was) return [{ type: 'sat', name }];
    if (person.isCovered && !was.isCovered) return [{ type: 'covered', name }];
    return person.isAway === was.isAway ? [] : [{ type: person.isAway ? 'left' : 'back', name }];
  });
  const gone = were.filter((was) => !own.includes(was) && !are.some(({ name }) => name === was.name));
  return [
    ...gone.map(({ name }): RoomEvent => ({ type: 'stood', name: name! })),
    ...changes,
    ...(JSON.stringify(before.rules) === JSON.stringify(after.rules)
      ? []
      : [{ type: 'rules', name: '' } as const]),
  ];
}

export function wordRoomEvent(say: Say, roomEvent: RoomEvent): string {
  const { name } = roomEvent;
  return roomEvent.type === 'said'
    ? `${name}: ${say(`phrase.${roomEvent.phrase}`)}`
    : say(`happening.${roomEvent.type}`, { name });
}
