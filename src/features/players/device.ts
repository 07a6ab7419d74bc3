import { browserStorage } from '../../connect/local/storage-area.js';
import { DevicePlayers } from '../../connect/remote/device-players.js';

/** What a player knows their devices by. The first that a browser's name has is taken. */
const KINDS = ['iPhone', 'iPad', 'Android', 'CrOS', 'Windows', 'Mac', 'Linux'];

/** The players that this browser knows on a server. */
export function playersOn(server: URL, onStorageFailure: () => void): DevicePlayers {
  const kind = KINDS.find((each) => navigator.userAgent.includes(each)) ?? '';
  return new DevicePlayers(browserStorage, server, kind.replace('CrOS', 'Chromebook'), onStorageFailure);
}

/** Whether this is one of the pages that the server itself makes. Only there is the tab's title ours, or a service worker. */
export function isOwnPage(server: URL | undefined): boolean {
  return server?.href === location.origin + location.pathname;
}

/** Stands for this page's table of a game, where its last room is stored. */
export const tableKey = (ruleset: string): string => `${ruleset} ${location.pathname}`;
