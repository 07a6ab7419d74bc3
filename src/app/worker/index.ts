/** `sw.js`: keeps the app's own files, and shows push messages. Any other request passes it by. */
import { precacheAndRoute } from 'workbox-precaching';
import { openGame, showTurn } from './push.js';
import { openTabs, worker } from './scope.js';

// The query is for the page's script: every address of the app is the same file.
precacheAndRoute(worker.files, { ignoreURLParametersMatching: [/./] });

/** Another tab may be in a game, which still needs the files of its version. A refusal is the only answer. */
async function takeOver([refusal]: readonly MessagePort[]): Promise<void> {
  if ((await openTabs()).length > 1) refusal.postMessage(null);
  else void worker.skipWaiting();
}

// The page of the first visit goes on with no signal too.
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => {
  if (event.data === 'take over') event.waitUntil(takeOver(event.ports));
});
worker.addEventListener('push', (event) => event.waitUntil(showTurn(event.data.json())));
worker.addEventListener('notificationclick', (event) => event.waitUntil(openGame(event.notification)));
