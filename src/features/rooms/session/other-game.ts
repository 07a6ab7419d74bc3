import { INVITE } from '../../../connect/remote/address.js';
import type { PlayerClient } from '../../../connect/remote/player-client.js';
import { pageLink } from '../../../page/page-link.js';
import { registry } from '../../../tag/registry.js';

/** Opens a room of another game than this table's: on this page if anything here can show it, and else on the server's. */
export async function openOtherGame(client: PlayerClient, code: string, isTyped: boolean): Promise<void> {
  const { server } = client;
  const invite = `${INVITE}=${code}`;
  const { ruleset } = await client.call('find', { code });
  const canShow = ({ localName }: Element): boolean =>
    localName === 'pipworks-home' || registry.games[localName]?.ruleset.id === ruleset;
  const isHere = [...document.querySelectorAll('[server]')].some(canShow);
  // An invite in the address has been followed here already.
  if (isTyped) location.assign(pageLink(isHere ? location.href : server.href, invite));
  else if (!isHere) location.replace(pageLink(server.href, invite));
}
