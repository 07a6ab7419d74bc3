import type { PrecacheEntry } from 'workbox-precaching';
import type { TurnMessage } from '../../host/protocol/player.js';

interface Waiting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Event & Waiting;
  activate: Event & Waiting;
  message: Waiting & MessageEvent;
  push: Waiting & { data: { json(): TurnMessage } };
  notificationclick: Waiting & { notification: Notification };
}

export interface Tab {
  url: string;
  focus(): Promise<unknown>;
}

/** As much of a service worker as is used here. TypeScript's own types for one cannot be had beside a page's. */
export const worker = globalThis as unknown as {
  /** Whoever serves the script puts this before it. */
  files: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    matchAll(query: object): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

export async function openTabs(): Promise<Tab[]> {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(worker.registration.scope));
}
