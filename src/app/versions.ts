import { WORKER } from '../host/protocol/site.js';

/**
 * The page's side of the service worker. A new version is fetched in the background, and then waits. It takes over only as a
 * page starts, before that has loaded a tag, and only if no other tab of the app is open. So no game ever changes version.
 */

export type OfflineState = 'saving' | 'saved' | 'unsaved' | 'insecure';

/** A worker that takes longer than this to answer does not hold up the page. */
const LONGEST_WAIT_MS = 4000;

const SCOPE = new URL('.', location.href).href;

/** The site may lie in a folder of another, which has a worker of its own. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    const found = await navigator.serviceWorker.getRegistration();
    return found?.scope === SCOPE ? found : undefined;
  } catch {
    // Plain http has no workers, and a browser that blocks storage refuses them.
    return undefined;
  }
}

/** Resolves to whether a new version has taken over, so that the page has to be loaded again. */
export async function takeNewVersion(): Promise<boolean> {
  const registration = await ownRegistration();
  // One that takes over clears away the files that are not its own, and so those of one that is still on its way.
  if (!registration?.waiting || registration.installing) return false;
  const { port1, port2 } = new MessageChannel();
  registration.waiting.postMessage({ takeOverBy: Date.now() + LONGEST_WAIT_MS / 2 }, [port2]);
  return new Promise((resolve) => {
    navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true));
    port1.onmessage = () => resolve(false);
    setTimeout(resolve, LONGEST_WAIT_MS, false);
  });
}

/** Left alone, a worker would go on showing a site that its owner has taken down, in place of whatever is there now. */
async function lookForUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  try {
    await registration.update();
  } catch {
    const { status } = await fetch(WORKER, { method: 'HEAD', cache: 'no-store' });
    if (status === 404 || status === 410) await registration.unregister();
  }
}

async function install(show: (state: OfflineState) => void): Promise<void> {
  show('saving');
  const { installing, waiting, active } = await navigator.serviceWorker.register(WORKER);
  const worker = (active ?? waiting ?? installing)!;
  const report = (): void => {
    if (worker.state === 'activated') show('saved');
    if (worker.state === 'redundant') show('unsaved');
  };
  worker.addEventListener('statechange', report);
  report();
}

/** Has the whole app saved on the device, and kept up to date. */
export async function keepOffline(show: (state: OfflineState) => void): Promise<void> {
  if (location.protocol === 'file:') return;
  if (!navigator.serviceWorker) return show(isSecureContext ? 'unsaved' : 'insecure');
  addEventListener('online', () => void keepOffline(show), { once: true });
  const registration = await ownRegistration();
  if (!registration?.active) return install(show).catch(() => show('unsaved'));
  show('saved');
  // With no signal there is nothing to find out.
  if (navigator.onLine) await lookForUpdate(registration).catch(() => undefined);
}
