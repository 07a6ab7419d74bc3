import type { GameListing } from '../../engine/listings.js';

/** What the app's page, its script and its service worker know of each other. */

export interface SiteListing extends GameListing {
  /** Given for a game from `--game`. */
  script?: string;
  /** Its title in each language but English. */
  titles?: Record<string, string>;
}

/** It stands in the page as JSON. */
export interface SiteData {
  listings: SiteListing[];
  /** Whether the page's host is a `pipworks serve`. */
  hasRooms: boolean;
  /** Whether the zip and the WordPress plugin lie beside the page. */
  hasDownloads: boolean;
}

export const WORKER = 'sw.js';

/** The cache, and the entry in it, where a page leaves the heading of push messages for the worker. */
export const PUSH_HEADING = 'pipworks-push-heading';
