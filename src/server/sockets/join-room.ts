import { readCode } from '../../connect/remote/address.js';
import { isGameId } from '../../host/protocol/player.js';
import { CODE_LENGTH, CODE_LETTERS, type JoinRequest } from '../../host/protocol/room.js';
import { RoomError } from '../../host/protocol/room-error.js';
import type { Seating } from '../room/entries.js';
import type { Room } from '../room/room.js';
import { changeSeating, newSeating } from '../room/seating.js';
import type { ServerContext } from '../rooms.js';
import { newCode } from '../secrets.js';
import type { AddressUsage } from './admission-control.js';
import { findStanding, standingCodes } from './standing-table.js';
import type { Visitor } from './visitor.js';

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** An address that has missed too often is refused before the look, or it could go on guessing. */
export async function findByCode(
  { rooms, store }: Pick<ServerContext, 'rooms' | 'store'>,
  text: string,
  usage: AddressUsage | undefined,
  player?: string,
): Promise<Room> {
  if (usage && usage.misses.left < 1) throw new RoomError('too-fast');
  const code = readCode(text);
  const [game] =
    player && isGameId(code) ? await store.games.of(player, { id: code.toLowerCase(), limit: 1 }) : [];
  const room = game || CODE.test(code) ? await rooms.find(game?.room ?? code) : undefined;
  if (room) return room;
  usage?.misses.take();
  throw new RoomError('no-room');
}

/** The room that a connection asks for, opened if need be. */
export async function roomFor(
  context: ServerContext,
  joinRequest: JoinRequest,
  visitor: Visitor,
  usage: AddressUsage | undefined,
  site: string,
): Promise<Room> {
  const { rooms } = context;
  const { id, identity } = visitor;
  if (joinRequest.type === 'enter') {
    const room = await findByCode(context, joinRequest.code, usage, identity?.player);
    if (joinRequest.ruleset && joinRequest.ruleset !== room.state.seating.ruleset)
      throw new RoomError('other-game');
    return room;
  }
  const open = (code: string, seating: Seating): Promise<Room> => {
    if (usage && !usage.rooms.take()) throw new RoomError('too-many-rooms');
    return rooms.create(code, seating);
  };
  const empty = newSeating(joinRequest.ruleset, joinRequest.rules);
  if (joinRequest.type === 'create')
    return open(
      newCode(),
      changeSeating({ ...empty, host: id }, id, { type: 'sit', person: joinRequest.person }, true),
    );

  const codes = standingCodes(empty.ruleset, joinRequest.name, site);
  const room = (await findStanding(rooms, codes, visitor)) ?? (await open(codes.own, empty));
  await room.offer(joinRequest.rules);
  return room;
}
