/** `push-worker.js`: shows "Your turn" on the server's own page. It handles no request, and keeps nothing. */
import type { TurnMessage } from './host/protocol/player.js';

interface Waiting {
  waitUntil(work: Promise<unknown>): void;
}

/** As much of a service worker as is used here. TypeScript's own types for one cannot be had beside a page's. */
declare const self: {
  location: Location;
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: {
    matchAll(query: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: 'install', listener: () => void): void;
  addEventListener(
    type: 'push',
    listener: (event: Waiting & { data: { json(): TurnMessage } }) => void,
  ): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: Waiting & { notification: Notification }) => void,
  ): void;
};

async function open(url: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url);
}

self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('push', (event) => {
  const { path, game, title, others } = event.data.json();
  const heading = new URL(self.location.href).searchParams.get('title')!;
  const body = [title, others.join(', ')].filter(Boolean).join(' · ');
  // One for each game, which sounds again at each turn.
  const options = { body, tag: game, renotify: true, data: new URL(path, self.registration.scope).href };
  event.waitUntil(self.registration.showNotification(heading, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
