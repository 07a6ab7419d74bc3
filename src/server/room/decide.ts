import type { PlayRequest, Rules, SeatingRequest } from '../../host/protocol/room.js';
import { RoomError, roomErrorOf } from '../../host/protocol/room-error.js';
import type { Move } from '../../engine/view.js';
import { decide as decideMove, entryFor } from '../../host/decide.js';
import type { Automatic } from '../../host/state.js';
import { log } from '../log.js';
import { rulesetNamed } from '../rulesets.js';
import { newSecret } from '../secrets.js';
import type { GameChange } from '../stores/store.js';
import {
  holdersOf,
  playerIn,
  playersIn,
  seatOf,
  type Entry,
  type MoveEntry,
  type Seating,
  type Start,
} from './entries.js';
import { Match, resultAt } from './match.js';
import { isHoldingUp, mayEnd, mayManage, seatingNow, type RoomContext } from './permissions.js';
import { changeSeating, newSeating, optionsOf, readyToStart, withCover } from './seating.js';

/** An entry, and what it does to the list of games. */
export interface Decision {
  entry: Entry;
  game?: GameChange;
}

function checked(room: RoomContext, seating: Seating): Decision | undefined {
  if (JSON.stringify(seating) === JSON.stringify(room.state.seating)) return undefined;
  if (room.state.seatChanges >= room.limits['seat-changes']) throw new RoomError('too-long');
  return { entry: { type: 'seating', seating } };
}

function end({ state }: RoomContext, why: 'given-up' | 'too-long'): Decision {
  return {
    entry: { type: 'end', seating: state.seating, why },
    game: { start: state.match!.start, result: state.resultIfEnded(why) },
  };
}

/** A round that has run to the limit is not going to end, so the game ends there. @throws what the rules throw. */
function moveDecision(room: RoomContext, move: Move, by: MoveEntry['by']): Decision {
  const match = room.state.match!;
  const { ruleset, start } = match;
  const position = match.game.peek(move);
  match.tryViews(position);
  if (match.movesInRound >= room.limits.moves) return end(room, 'too-long');
  const result = resultAt(position);
  return {
    entry: { type: 'move', move, by, ...(match.rules !== ruleset.rules && { rules: ruleset.rules }) },
    game: result && { start, result },
  };
}

function logFault(room: RoomContext, error: unknown): void {
  log('rules-failed', { ruleset: room.state.seating.ruleset, error });
}

/** @throws if the rules throw at every move, as the room then cannot go on. */
export function decideStep(room: RoomContext, chosen: Move, by: Automatic): Decision {
  const faults: unknown[] = [];
  const entry = entryFor(room.state.match!.state, chosen, (error) => faults.push(error), by);
  if (typeof entry === 'string') throw faults[0];
  if (faults.length) logFault(room, faults[0]);
  return moveDecision(room, entry.move, by);
}

function move(room: RoomContext, id: string, request: PlayRequest & { type: 'move' }): Decision | undefined {
  const { match } = room.state;
  if (!match) throw new RoomError('not-allowed');
  const viewer = match.viewerOf(id);
  if (viewer.seat !== null && match.hasMove(viewer.seat, request)) return undefined;
  const entry = decideMove(match.state, request, viewer, (error) => {
    throw error;
  });
  if (typeof entry === 'string') throw roomErrorOf(entry);
  return moveDecision(room, entry.move, { seat: viewer.seat!, id: request.id });
}

function start(room: RoomContext, id: string): Decision | undefined {
  if (!mayManage(room, id)) throw new RoomError('not-allowed');
  if (room.state.playing) return undefined;
  const seating = readyToStart(seatingNow(room), (each) => room.presence.isHere(each));
  const entry: Start = {
    type: 'start',
    seating,
    rules: rulesetNamed(seating.ruleset).rules,
    options: optionsOf(seating),
    secret: newSecret(),
    seed: newSecret(),
  };
  // Like a move, it is tried before it is stored.
  new Match(entry, room.state.length);
  return { entry, game: { holders: holdersOf(seating) } };
}

function change(
  room: RoomContext,
  id: string,
  request: Exclude<SeatingRequest | PlayRequest, { type: 'move' }>,
): Decision | undefined {
  const { seating, playing } = room.state;
  const own = seatOf(seating, id);
  switch (request.type) {
    case 'start':
      return start(room, id);
    case 'end':
      if (playing && !mayEnd(room, id)) throw new RoomError('not-allowed');
      return playing && end(room, 'given-up');
    case 'cover':
      if (own !== null && playerIn(seating.seats[request.seat])?.isCovered) return undefined;
      if (own === null || !isHoldingUp(room, request.seat)) throw new RoomError('not-allowed');
      return checked(room, withCover(seating, request.seat, true));
    case 'return':
      if (own === null || !playerIn(seating.seats[own])!.isCovered) return undefined;
      return { entry: { type: 'seating', seating: withCover(seating, own, false) } };
    default:
      if (playing && request.type === 'sit' && own !== null) return undefined;
      if (playing) throw new RoomError('started');
      return checked(room, changeSeating(seatingNow(room), id, request, mayManage(room, id)));
  }
}

/** Turns a request into the next entry of the log. It is `undefined` where that has been done already. */
export function decide(
  room: RoomContext,
  id: string,
  request: (SeatingRequest | PlayRequest) & { id?: string },
): Decision | undefined {
  try {
    if (request.type === 'move') return move(room, id, request);
    if (request.id && room.state.requests.includes(request.id)) return undefined;
    const decision = change(room, id, request);
    return decision && { ...decision, entry: { ...decision.entry, request: request.id } };
  } catch (error) {
    if (error instanceof RoomError) throw error;
    // What a player asks for is refused if the rules throw at it, and the room goes on.
    logFault(room, error);
    throw request.type === 'move'
      ? new RoomError('illegal-move', 'The game’s rules have failed at it.')
      : new RoomError('rules-failed');
  }
}

export function isEmpty(room: RoomContext): boolean {
  return !room.state.playing && !playersIn(seatingNow(room)).length;
}

/** A standing table that nobody sits at takes the rules of the page that is opened. */
export function decideStandingSeat(room: RoomContext, rules: Rules): Decision | undefined {
  if (!isEmpty(room) || room.state.seatChanges >= room.limits['seat-changes']) return undefined;
  return checked(room, newSeating(room.state.seating.ruleset, rules));
}
