/** `sw.js`: keeps the app's own files, and shows push messages. Any other request passes it by. */
import { keepFiles } from './files.js';
import { openGame, showTurn } from './push.js';
import { openTabs, worker } from './scope.js';

keepFiles(worker.files);

/**
 * Another tab may be in a game, which still needs the files of its version. So may the page that has asked, once it has stopped
 * waiting. A refusal is the only answer. The page is of an earlier release, so its message must stay readable.
 */
async function takeOver(by: number, [refusal]: readonly MessagePort[]): Promise<void> {
  if ((await openTabs()).length > 1 || Date.now() > by) refusal.postMessage(null);
  else void worker.skipWaiting();
}

// The page of the first visit goes on with no signal too.
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => {
  if (event.data?.takeOverBy) event.waitUntil(takeOver(event.data.takeOverBy, event.ports));
});
worker.addEventListener('push', (event) => event.waitUntil(showTurn(event.data.json())));
worker.addEventListener('notificationclick', (event) => event.waitUntil(openGame(event.notification)));
