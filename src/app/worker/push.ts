import type { TurnMessage } from '../../host/protocol/player.js';
import { PUSH_HEADING } from '../../host/protocol/site.js';
import { openTabs, worker } from './scope.js';

/** "Your turn", in the language of the page that asked for it. */
export async function showTurn({ path, game, title, others }: TurnMessage): Promise<void> {
  const heading = await (await caches.match(PUSH_HEADING, { cacheName: PUSH_HEADING }))?.text();
  const body = [title, others.join(', ')].filter(Boolean).join(' · ');
  // One for each game, which sounds again at each turn.
  const options = { body, tag: game, renotify: true, data: new URL(path, worker.registration.scope).href };
  await worker.registration.showNotification(heading ?? 'pipworks', options);
}

export async function openGame(notification: Notification): Promise<unknown> {
  notification.close();
  const tab = (await openTabs()).find(({ url }) => url === notification.data);
  return tab?.focus() ?? worker.clients.openWindow(notification.data);
}
