import type { PlayRequest, Rules, SeatingRequest } from '../../host/protocol/room.js';
import { RoomError, roomErrorOf } from '../../host/protocol/room-error.js';
import { replaceAt } from '../../engine/data.js';
import type { Move } from '../../engine/view.js';
import { decide as decideMove, entryFor } from '../../host/decide.js';
import type { Automatic } from '../../host/state.js';
import { log } from '../log.js';
import { rulesetNamed } from '../rulesets.js';
import { newId, newSecret } from '../secrets.js';
import type { Effects, Result } from '../stores/effects.js';
import {
  clubEffects,
  clubOfNextGame,
  isDueToStart,
  isLeftAtTimeUp,
  isReserved,
  isTimeUp,
} from './club-room.js';
import {
  isOverDays,
  playerIn,
  playersIn,
  seatOf,
  type Entry,
  type MoveEntry,
  type Seating,
  type Start,
} from './entries.js';
import { Match, resultAt } from './match.js';
import { isHoldingUp, mayEnd, mayManage, seatingNow, timeToCover, type RoomContext } from './permissions.js';
import { nextIn } from './progress.js';
import { changeSeating, newSeating, optionsOf, readyToStart, withCover } from './seating.js';

/** An entry, and what is stored with it. */
export interface Decision {
  entry: Entry;
  effects?: Effects;
}

function seated({ state: { playing }, presence }: RoomContext, seating: Seating): Decision {
  return { entry: { type: 'seating', seating }, effects: playing && nextIn(playing, seating, presence) };
}

function checked(room: RoomContext, seating: Seating): Decision | undefined {
  if (JSON.stringify(seating) === JSON.stringify(room.state.seating)) return undefined;
  if (room.state.seatChanges >= room.limits['seat-changes']) throw new RoomError('too-long');
  return seated(room, seating);
}

function end(room: RoomContext, why: Result['why'], seating = room.state.seating): Decision {
  const { state } = room;
  return {
    entry: { type: 'end', seating, why },
    effects: {
      game: state.match!.id,
      result: state.resultIfEnded(why),
      ...(why === 'time-up' && clubEffects(room, false)),
    },
  };
}

/** A round that has run to the limit is not going to end, so the game ends there. @throws what the rules throw. */
function moveDecision(room: RoomContext, move: Move, by: MoveEntry['by']): Decision {
  const match = room.state.match!;
  const { ruleset, id } = match;
  if (isTimeUp(room)) return end(room, 'time-up');
  const position = match.game.peek(move);
  match.tryViews(position);
  if (match.movesInRound >= room.limits.moves) return end(room, 'too-long');
  const result = resultAt(position);
  return {
    entry: { type: 'move', move, by, ...(match.rules !== ruleset.rules && { rules: ruleset.rules }) },
    effects: result
      ? { game: id, result, ...clubEffects(room, by === 'bot') }
      : nextIn(match, room.state.seating, room.presence, position),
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

function start(room: RoomContext): Decision {
  const isBack = (each: string): boolean => isOverDays(room.state.seating) || room.presence.isHere(each);
  const seating = { ...readyToStart(seatingNow(room), isBack), club: clubOfNextGame(room) };
  const entry: Start = {
    type: 'start',
    id: newId(),
    seating,
    rules: rulesetNamed(seating.ruleset).rules,
    options: optionsOf(seating),
    secret: newSecret(),
    seed: newSecret(),
  };
  // Like a move, it is tried before it is stored.
  const match = new Match(entry, room.state.length);
  const next = nextIn(match, seating, room.presence, match.game.position);
  return { entry, effects: { game: match.id, seats: match.holders, ...next } };
}

function change(
  room: RoomContext,
  id: string,
  request: Exclude<SeatingRequest | PlayRequest, { type: 'move' }>,
): Decision | undefined {
  const { seating, playing } = room.state;
  const own = seatOf(seating, id);
  if (!playing && isReserved(room)) {
    if (request.type === 'return') return undefined;
    throw new RoomError('not-allowed');
  }
  switch (request.type) {
    case 'start':
      if (!mayManage(room, id)) throw new RoomError('not-allowed');
      return playing ? undefined : start(room);
    case 'end':
      if (playing && !mayEnd(room, id)) throw new RoomError('not-allowed');
      return playing && end(room, 'given-up');
    case 'cover':
      if (own !== null && playerIn(seating.seats[request.seat])?.isCovered) return undefined;
      if (own === null || !isHoldingUp(room, request.seat)) throw new RoomError('not-allowed');
      return checked(room, withCover(seating, request.seat, true));
    case 'return':
      if (own === null || !playerIn(seating.seats[own])!.isCovered) return undefined;
      return seated(room, withCover(seating, own, false));
    default: {
      if (playing && request.type === 'sit' && own !== null) return undefined;
      if (playing) throw new RoomError('started');
      const decision = checked(room, changeSeating(seatingNow(room), id, request, mayManage(room, id)));
      return decision && request.type === 'sit' ? { ...decision, effects: { sitter: id } } : decision;
    }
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

/** Whether the room has something to do that nobody asks for, beside a move. */
export function hasOwnStep(room: RoomContext): boolean {
  return timeToCover(room) === 0 || isDueToStart(room) || isLeftAtTimeUp(room);
}

/** A tournament's table starts and stops by itself. Over days, a bot takes the seat whose time has run out, until its player returns. */
export function decideOwnStep(room: RoomContext): Decision | undefined {
  const { seating, playing } = room.state;
  if (isDueToStart(room)) return start(room);
  if (isLeftAtTimeUp(room)) return end(room, 'time-up');
  return timeToCover(room) === 0
    ? seated(room, withCover(seating, playing!.game.position.turn!, true))
    : undefined;
}

/** Takes somebody out of the room for good. A bot plays on for them, unless that leaves nobody. */
export function decideForgotten(room: RoomContext, id: string): Decision | undefined {
  const { seating, playing } = room.state;
  const seat = seatOf(seating, id);
  if (seat === null && seating.host !== id) return undefined;
  const seats =
    seat === null ? seating.seats : replaceAt(seating.seats, seat, playing ? { bot: 'medium' } : null);
  const without: Seating = { ...seating, seats, host: seating.host === id ? undefined : seating.host };
  return playing && !playersIn(without).length ? end(room, 'given-up', without) : seated(room, without);
}

export function isEmpty(room: RoomContext): boolean {
  return !room.state.playing && !playersIn(seatingNow(room)).length;
}

/** A standing table that nobody sits at takes the rules of the page that is opened. */
export function decideStandingSeat(room: RoomContext, rules: Rules): Decision | undefined {
  if (!isEmpty(room) || room.state.seatChanges >= room.limits['seat-changes']) return undefined;
  return checked(room, newSeating(room.state.seating.ruleset, rules));
}
