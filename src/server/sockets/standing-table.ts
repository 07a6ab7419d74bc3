import type { IncomingHttpHeaders } from 'node:http';
import { RoomError } from '../../host/protocol/room-error.js';
import { normalise, tidy } from '../../text/typed.js';
import { seatOf } from '../room/entries.js';
import { RoomFailure } from '../room/failure.js';
import type { Room } from '../room/room.js';
import type { Rooms } from '../rooms.js';
import { hashOf } from '../secrets.js';
import type { Visitor } from './visitor.js';

/** A Latin letter's accents are typed or not as it comes. In other scripts the marks make another word. */
const OTHER_LETTER = /[^\P{L}\p{Script=Latin}]\p{M}*/gu;

/** The site of the page that a socket is from, by http or https and with or without www. The server's own is `''`. */
export function siteOf({ origin, host }: IncomingHttpHeaders): string {
  const site = origin?.replace(/^https?:\/\//, '');
  return !site || site === host ? '' : site.replace(/^www\./, '');
}

/** What a standing table is stored under. The slash keeps both apart from the codes that people type. */
interface Codes {
  own: string;
  /** As schema 1 has it: for every site, and for all names that differ only in their marks. */
  shared: string;
}

export function standingCodes(ruleset: string, name: string, site: string): Codes {
  const plain = encodeURIComponent(normalise(name).replace(/\p{Cs}/gu, '')).slice(0, 600);
  if (!plain) throw new RoomError('bad-request', 'A standing table needs a name.');
  const letters = tidy(name).normalize('NFKD').toLowerCase().match(OTHER_LETTER)?.join('');
  const shared = `${ruleset}/${plain}`;
  return { own: `${shared}/${hashOf(JSON.stringify([site, letters])).slice(0, 16)}`, shared };
}

/**
 * Schema 1 did not store whose a table was, so the first page that asks for it has it from then on. A player in the middle of
 * a game there finds it from any page.
 */
export async function findStanding(
  rooms: Rooms,
  { own, shared }: Codes,
  visitor: Visitor,
): Promise<Room | undefined> {
  if (await rooms.claim(shared, own)) return rooms.find(shared);
  const others = await rooms.find(shared).catch((error) => {
    if (!(error instanceof RoomFailure)) throw error;
  });
  const isPlaying =
    others?.state.playing && seatOf(others.state.seating, await visitor.idIn(others)) !== null;
  return isPlaying ? others : rooms.find(own);
}
