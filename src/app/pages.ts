import { listingFor } from '../engine/listings.js';
import type { View } from '../engine/view.js';
import { DAILY_KEY, dealIfOver, keyOfSlot, slotAt } from '../features/home/slots.js';
import type { SiteData, SiteListing } from '../host/protocol/site.js';
import type { GameTable } from '../tag/game-table.js';
import type { Words } from './words/en.js';

/** What the app shows at an address. */
export interface Page {
  /** A `table` fills the screen, and a `long` one scrolls. */
  kind: 'front' | 'table' | 'long';
  element: HTMLElement;
  /** The module of a tag that the loader does not know. */
  script?: string;
  /** The front page's tag names the tab by itself. */
  title?(words: Words, lang: string): string;
}

function create(tag: string, attributes: Record<string, string | false | undefined> = {}): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) element.setAttribute(name, value);
  return element;
}

const titleOf = ({ titles, title }: SiteListing, lang: string): string => titles?.[lang] ?? title;

/** Whoever picks a game wants to play it. A reload, and a link to a room or a challenge, leave the last result on the table. */
function wasPicked(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'navigate' && !location.hash.includes('=');
}

function gamePage(listing: SiteListing, slot: string, { listings, hasRooms }: SiteData): Page {
  const { tag, variant, script } = listing;
  const table = create(tag, {
    variant,
    server: hasRooms && '.',
    'storage-key': keyOfSlot(slot),
  }) as GameTable<View>;
  if (wasPicked()) dealIfOver(table);
  // The table's Settings, and a room, may have another variant.
  let shown = listing;
  table.addEventListener('game-start', ({ detail }) => {
    shown = (variant && listingFor(listings, detail)) || listing;
  });
  return { kind: 'table', element: table, script, title: (_, lang) => titleOf(shown, lang) };
}

function dailyPage(listing: SiteListing): Page {
  const { tag, variant, script } = listing;
  const element = create(tag, { variant, seed: 'daily', 'storage-key': DAILY_KEY });
  return {
    kind: 'table',
    element,
    script,
    title: (words, lang) => `${titleOf(listing, lang)} · ${words.daily}`,
  };
}

function toolPage(tool: string | null, { hasRooms, hasDownloads }: SiteData): Page | undefined {
  const base = new URL('.', location.href).href;
  const title = (words: Words): string => words[tool as keyof Words];
  switch (tool) {
    case 'scorepad':
      return { kind: 'table', element: create('pipworks-scorepad'), title };
    case 'tournament':
      return { kind: 'long', element: create('pipworks-tournament', { server: hasRooms && '.' }), title };
    case 'lab':
      return { kind: 'long', element: create('pipworks-lab', { base, theme: 'midnight' }), title };
    case 'builder': {
      const element = create('app-builder', { base, downloads: hasDownloads && base });
      return { kind: 'long', element, script: 'app-builder.js', title };
    }
  }
  return undefined;
}

function frontPage({ listings, hasRooms }: SiteData): Page {
  const added = JSON.stringify(listings.filter(({ script }) => script));
  return { kind: 'front', element: create('pipworks-home', { server: hasRooms && '.', 'data-app': added }) };
}

export function pageAt(query: URLSearchParams, site: SiteData): Page {
  const [game, daily] = ['game', 'daily'].map((name) => {
    const path = query.get(name)?.trim().toLowerCase();
    return site.listings.find((each) => each.path.toLowerCase() === path);
  });
  if (game) return gamePage(game, slotAt(game, query), site);
  if (daily) return dailyPage(daily);
  return toolPage(query.get('tool'), site) ?? frontPage(site);
}
