import type { PlayRequest, Rules, SeatingRequest } from '../../connect/remote/protocol.js';
import { RoomError } from '../../connect/remote/room-error.js';
import { findMove } from '../../engine/moves.js';
import { movesFor } from '../../host/viewer.js';
import { rulesetNamed } from '../rulesets.js';
import { newSecret } from '../secrets.js';
import { playerIn, seatOf, type Entry, type MoveEntry, type Seating } from './entries.js';
import { isHoldingUp, mayEnd, mayManage, seatingNow, type Situation } from './permissions.js';
import { changeSeating, newSeating, optionsOf, readyToStart, withCover } from './seating.js';

/** Turns a request into the next entry of the log. It is `undefined` where that has been done already. */

function checked(room: Situation, seating: Seating): Entry | undefined {
  if (JSON.stringify(seating) === JSON.stringify(room.state.seating)) return undefined;
  if (room.state.seatChanges >= room.limits['seat-changes']) throw new RoomError('too-long');
  return { type: 'seating', seating };
}

/** A game that has run to the limit ends there. */
export function withinLength({ state, limits }: Situation, entry: MoveEntry): Entry {
  state.match!.tryOut(entry.move);
  const isTooLong = state.match!.game.length >= limits.moves;
  return isTooLong ? { type: 'end', seating: state.seating, why: 'too-long' } : entry;
}

/** The seat is checked before the move, and no refusal has a reason, so none tells of another hand. */
function move(room: Situation, id: string, request: PlayRequest & { type: 'move' }): Entry | undefined {
  const { match } = room.state;
  const viewer = match?.viewerOf(id);
  if (!match || !viewer || viewer.seat === null) throw new RoomError('not-allowed');
  if (match.hasMove(viewer.seat, request)) return undefined;
  if (request.version !== match.version) throw new RoomError('stale');
  const { position } = match.game;
  if (!movesFor(viewer, position).length) throw new RoomError('not-allowed');
  const legal = findMove(match.ruleset, position, request.move);
  if (!legal) throw new RoomError('illegal-move');
  return withinLength(room, { type: 'move', move: legal, by: { seat: viewer.seat, id: request.id } });
}

function start(room: Situation, id: string): Entry | undefined {
  if (!mayManage(room, id)) throw new RoomError('not-allowed');
  if (room.state.playing) return undefined;
  const seating = readyToStart(seatingNow(room), (each) => room.attendance.isHere(each));
  const { rules } = rulesetNamed(seating.ruleset);
  return {
    type: 'start',
    seating,
    rules,
    options: optionsOf(seating),
    secret: newSecret(),
    seed: newSecret(),
  };
}

export function decide(
  room: Situation,
  id: string,
  request: SeatingRequest | PlayRequest,
): Entry | undefined {
  if (request.type === 'move') return move(room, id, request);
  const { seating, playing } = room.state;
  const own = seatOf(seating, id);
  switch (request.type) {
    case 'start':
      return start(room, id);
    case 'end':
      if (playing && !mayEnd(room, id)) throw new RoomError('not-allowed');
      return playing && { type: 'end', seating, why: 'given-up' };
    case 'cover':
      if (own !== null && playerIn(seating.seats[request.seat])?.isCovered) return undefined;
      if (own === null || !isHoldingUp(room, request.seat)) throw new RoomError('not-allowed');
      return checked(room, withCover(seating, request.seat, true));
    case 'return':
      if (own === null || !playerIn(seating.seats[own])!.isCovered) return undefined;
      return { type: 'seating', seating: withCover(seating, own, false) };
    default:
      if (playing && request.type === 'sit' && own !== null) return undefined;
      if (playing) throw new RoomError('started');
      return checked(room, changeSeating(seatingNow(room), id, request, mayManage(room, id)));
  }
}

/** A standing table that nobody sits at takes the rules of the page that is opened. */
export function decideVisit(room: Situation, rules: Rules): Entry | undefined {
  const { seats, ruleset } = seatingNow(room);
  if (room.state.playing || seats.some(playerIn)) return undefined;
  const seating = newSeating(ruleset, rules);
  if (JSON.stringify(seating) === JSON.stringify(room.state.seating)) return undefined;
  return room.state.seatChanges < room.limits['seat-changes'] ? { type: 'seating', seating } : undefined;
}
