import * as v from 'valibot';
import { MOST_CLUB_CHARACTERS, type ClubCalls } from '../../host/protocol/club.js';
import { RoomError } from '../../host/protocol/room-error.js';
import { TournamentError } from '../../tournament/error.js';
import { nameKey, peopleOf } from '../../tournament/people.js';
import { clubChange } from '../../tournament/schemas.js';
import { Accounts } from '../players/accounts.js';
import { key as secret, requestReader, text, whole, withoutControls } from '../request-fields.js';
import type { ServerContext } from '../rooms.js';
import type { Caller } from '../web/call-route.js';
import { ClubRooms } from './club-rooms.js';
import { Clubs } from './clubs.js';

type ClubCall = {
  [Type in keyof ClubCalls]: { type: Type; secret?: string } & ClubCalls[Type]['fields'];
}[keyof ClubCalls];

const code = text();
const name = v.pipe(text(300), v.transform(withoutControls));

const readCall = requestReader<ClubCall>(
  v.variant('type', [
    v.object({ type: v.picklist(['share', 'find']), secret, name }),
    v.object({ type: v.literal('follow'), secret: v.optional(secret), code, since: whole() }),
    v.object({ type: v.literal('games'), secret: v.optional(secret), code }),
    v.object({ type: v.literal('change'), secret, code, since: whole(), id: text(40), change: clubChange }),
    v.object({ type: v.picklist(['claim', 'release']), secret, code, name }),
    v.object({ type: v.picklist(['unshare', 'seat', 'ladderRoom']), secret, code }),
  ]),
  MOST_CLUB_CHARACTERS,
);

/** Answers what is asked about a club. @throws RoomError for a refusal. */
export function clubCalls(context: ServerContext): (message: string, caller: Caller) => Promise<unknown> {
  const { clubs: store } = context.store;
  const accounts = new Accounts(context);
  const clubs = new Clubs(context);
  const rooms = new ClubRooms(context, clubs);

  return async (message, { usage }) => {
    const call = readCall(message);
    // A hall's phones share one address. However many follow, they leave room for a result.
    if (call.type !== 'follow' && usage && !usage.requests.take()) throw new RoomError('too-fast');
    const who = call.secret ? await accounts.identify(call.secret) : undefined;
    if (call.type === 'share') return clubs.share(who!.player, call.name, usage);
    if (call.type === 'find') return store.codeOf(who!.player, call.name);
    const head = await clubs.find(call.code, usage);
    if (call.type === 'follow') return clubs.updateFor(head, who?.player, call.since);
    if (call.type === 'games') return rooms.games(head);
    const { player } = who!;
    switch (call.type) {
      case 'change':
        try {
          return await clubs.updateFor(
            await clubs.change(head.code, player, call.id, call.change),
            player,
            call.since,
          );
        } catch (error) {
          if (!(error instanceof TournamentError)) throw error;
          return { ...(await clubs.updateFor(head, player, call.since)), refused: error.code };
        }
      case 'claim': {
        const evening = await clubs.latestEvening(head);
        return clubs.claim(head.code, player, call.name, evening ? peopleOf(evening.cup).flat() : []);
      }
      case 'seat':
        return rooms.seat(head, player, usage);
      case 'ladderRoom':
        return rooms.ladderRoom(head, who!, usage);
    }
    if (player !== head.owner) throw new RoomError('not-allowed');
    if (call.type === 'unshare') return store.delete(head.code);
    return void (await clubs.commit(head.code, async () => ({ released: nameKey(call.name) })));
  };
}
