import { INVITE, readCode } from '../../connect/remote/address.js';

/** Invite links: in the page's own address, and on their way to a friend. */

const isOurs = (): boolean => location.hash.startsWith(`#${INVITE}`);

/** The code in the page's address; `''` where it asks for a new room. */
export function invitedTo(): string | undefined {
  if (!isOurs()) return undefined;
  return location.hash.length > INVITE.length + 2 ? readCode(location.hash) : '';
}

/** A page that uses its own `#` keeps it. */
export function showInAddress(code?: string): void {
  if (location.hash && !isOurs()) return;
  try {
    history.replaceState(history.state, '', location.href.split('#')[0] + (code ? `#${INVITE}=${code}` : ''));
  } catch {
    // A sandboxed frame has no address to change.
  }
}

/** Without a code, the page itself is the invitation. Friends of a page that has no address go to the server's. */
export function linkTo(server: URL, code?: string): string {
  const page = /^https?:/.test(location.href) ? location.href : server.href;
  return code ? `${page.split('#')[0]}#${INVITE}=${code}` : page;
}
