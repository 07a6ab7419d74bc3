import type { PlayRequest, Rules, SeatingRequest } from '../../connect/remote/protocol.js';
import { RoomError } from '../../connect/remote/room-error.js';
import { findMove } from '../../engine/moves.js';
import { movesFor } from '../../host/viewer.js';
import { log } from '../log.js';
import { rulesetNamed } from '../rulesets.js';
import { newSecret } from '../secrets.js';
import type { GameChange } from '../stores/store.js';
import {
  holdersOf,
  playerIn,
  seatOf,
  type Entry,
  type MoveEntry,
  type Seating,
  type Start,
} from './entries.js';
import { Match } from './match.js';
import { isHoldingUp, mayEnd, mayManage, seatingNow, type Situation } from './permissions.js';
import { changeSeating, newSeating, optionsOf, readyToStart, withCover } from './seating.js';
import { withinTime } from './time-limit.js';

/** Turns a request into the next entry of the log. It is `undefined` where that has been done already. */

/** An entry, and what it does to the list of games. */
export interface Decision {
  entry: Entry;
  game?: GameChange;
}

function checked(room: Situation, seating: Seating): Decision | undefined {
  if (JSON.stringify(seating) === JSON.stringify(room.state.seating)) return undefined;
  if (room.state.seatChanges >= room.limits['seat-changes']) throw new RoomError('too-long');
  return { entry: { type: 'seating', seating } };
}

function end({ state }: Situation, why: 'given-up' | 'too-long'): Decision {
  return {
    entry: { type: 'end', seating: state.seating, why },
    game: { start: state.match!.start, result: state.resultIfEnded(why) },
  };
}

/** A round that has run to the limit is not going to end, so the game ends there. @throws what the rules throw. */
export function decideMove(room: Situation, entry: MoveEntry): Decision {
  const match = room.state.match!;
  const { ruleset, start } = match;
  const result = withinTime(ruleset, () => match.tryOut(entry.move));
  if (match.movesInRound >= room.limits.moves) return end(room, 'too-long');
  return {
    entry: match.rules === ruleset.rules ? entry : { ...entry, rules: ruleset.rules },
    game: result && { start, result },
  };
}

/** What a player asks for is refused if the rules throw at it, and the room goes on. */
function unlessRulesFail<Result>(room: Situation, refusal: () => RoomError, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof RoomError) throw error;
    log('rules-failed', { ruleset: room.state.seating.ruleset, error });
    throw refusal();
  }
}

/** The seat is checked before the move, and no refusal has a reason, so none tells of another hand. */
function move(room: Situation, id: string, request: PlayRequest & { type: 'move' }): Decision | undefined {
  const { match } = room.state;
  const viewer = match?.viewerOf(id);
  if (!match || !viewer || viewer.seat === null) throw new RoomError('not-allowed');
  if (match.hasMove(viewer.seat, request)) return undefined;
  if (request.version !== match.version) throw new RoomError('stale');
  const { ruleset, game } = match;
  if (!movesFor(viewer, game.position).length) throw new RoomError('not-allowed');
  const by = { seat: viewer.seat, id: request.id };
  const refusal = (): RoomError => new RoomError('illegal-move', 'The game’s rules have failed at it.');
  return unlessRulesFail(room, refusal, () => {
    const legal = withinTime(ruleset, () => findMove(ruleset, game.position, request.move));
    if (!legal) throw new RoomError('illegal-move');
    return decideMove(room, { type: 'move', move: legal, by });
  });
}

function start(room: Situation, id: string): Decision | undefined {
  if (!mayManage(room, id)) throw new RoomError('not-allowed');
  if (room.state.playing) return undefined;
  const seating = readyToStart(seatingNow(room), (each) => room.presence.isHere(each));
  const ruleset = rulesetNamed(seating.ruleset);
  const entry: Start = {
    type: 'start',
    seating,
    rules: ruleset.rules,
    options: optionsOf(seating),
    secret: newSecret(),
    seed: newSecret(),
  };
  // Like a move, it is tried before it is stored.
  withinTime(ruleset, () => new Match(entry, room.state.length, Date.now()));
  return { entry, game: { holders: holdersOf(seating) } };
}

function change(
  room: Situation,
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

export function decide(
  room: Situation,
  id: string,
  request: (SeatingRequest | PlayRequest) & { id?: string },
): Decision | undefined {
  if (request.type === 'move') return move(room, id, request);
  if (request.id && room.state.requests.includes(request.id)) return undefined;
  const decision = unlessRulesFail(
    room,
    () => new RoomError('rules-failed'),
    () => change(room, id, request),
  );
  return decision && { ...decision, entry: { ...decision.entry, request: request.id } };
}

export function isEmpty(room: Situation): boolean {
  return !room.state.playing && !seatingNow(room).seats.some(playerIn);
}

/** A standing table that nobody sits at takes the rules of the page that is opened. */
export function decideStandingSeat(room: Situation, rules: Rules): Decision | undefined {
  if (!isEmpty(room) || room.state.seatChanges >= room.limits['seat-changes']) return undefined;
  return checked(room, newSeating(room.state.seating.ruleset, rules));
}
