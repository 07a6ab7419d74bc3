import { INVITE } from '../../connect/remote/address.js';
import type { DevicePlayers } from '../../connect/remote/device-players.js';
import { showLink } from '../../page/page-link.js';
import { loadTable } from '../home/lists/catalogue.js';
import { invitedTo } from '../rooms/session/invite-link.js';
import { listingOf } from '../scorepad/model/games.js';

/**
 * A club's room, inside the tag: a player's secret is stored for this page's site, and not for the server's. The address names
 * the room, so a reload and an invite lead back to it.
 */
export class OnlineTable {
  element?: HTMLElement;

  readonly #players: DevicePlayers;
  #code?: string;

  constructor(players: DevicePlayers) {
    this.#players = players;
  }

  /** @throws RoomError */
  async open(code: string): Promise<void> {
    history.pushState(history.state, '');
    showLink(`${INVITE}=${code}`);
    await this.followAddress(() => location.reload());
  }

  /** A table of the page's own follows an invite by itself, once it has heard of it. @throws RoomError */
  async followAddress(tellOwnTable?: () => void): Promise<void> {
    const code = invitedTo() || undefined;
    if (code === this.#code) return;
    this.#code = code;
    this.element = undefined;
    if (!code) return;
    const found = await this.#players.client.call('find', { code }).catch((error) => {
      this.#code = undefined;
      throw error;
    });
    const { tag } = listingOf({ ruleset: found.ruleset, options: {} });
    if (document.querySelector(`${tag}[server]`)) return tellOwnTable?.();
    await loadTable(tag);
    if (code !== this.#code) return;
    this.element = document.createElement(tag);
    this.element.setAttribute('server', this.#players.server.href);
  }

  close(): void {
    showLink();
    this.#code = this.element = undefined;
  }
}
