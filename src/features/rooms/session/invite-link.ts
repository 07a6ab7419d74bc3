import { INVITE, readCode } from '../../../connect/remote/address.js';
import { pageLink, showLink, valueIn } from '../../../page/page-link.js';

/** Invite links: in the page's own address, and on their way to a friend. */

const ASKS_FOR_ROOM = new RegExp(`[#?&]${INVITE}([?&#]|$)`);

/** The code in the page's address; `''` where it asks for a new room. A link that is cut short has a code that no room has. */
export function invitedTo(): string | undefined {
  const code = valueIn(location.href, INVITE);
  if (code === undefined) return undefined;
  return ASKS_FOR_ROOM.test(location.hash) ? '' : readCode(code || INVITE);
}

/** A page that uses its own `#` keeps it, unless it came with an invite. */
export function showInAddress(code?: string): void {
  if (!location.hash || invitedTo() !== undefined) showLink(code && `${INVITE}=${code}`);
}

/** Without a code, the page itself is the invitation. Friends of a page that has no address go to the server's. */
export function linkTo(server: URL, code?: string): string {
  return pageLink(/^https?:/.test(location.href) ? location.href : server.href, code && `${INVITE}=${code}`);
}
