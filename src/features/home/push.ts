import type { PlayerClient } from '../../connect/remote/player-client.js';
import { PUSH_HEADING } from '../../host/protocol/site.js';

/** Only the server's own page calls these. They use the app's service worker: a tag never registers one. */

/** Safari on a phone has it only once the site is on the home screen, and no browser has it on plain http. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** `title` is what each message is headed, in the player's language. Resolves to whether the browser has allowed it. */
export async function startPush(client: PlayerClient, title: string): Promise<boolean> {
  // Safari asks only in answer to a tap, so this comes before anything is awaited.
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await (await caches.open(PUSH_HEADING)).put(PUSH_HEADING, new Response(title));
  const { pushManager } = await navigator.serviceWorker.ready;
  const settings = { userVisibleOnly: true, applicationServerKey: await client.call('pushKey', {}) };
  const subscription = await pushManager.subscribe(settings).catch(async (error: DOMException) => {
    // It has one for the keys of an earlier database.
    if (error.name !== 'InvalidStateError') throw error;
    await (await currentSubscription())?.unsubscribe();
    return pushManager.subscribe(settings);
  });
  await client.call('subscribe', { subscription: subscription.toJSON() as never });
  return true;
}

/** The browser's subscription stays, as another player on this device may have it too. */
export async function stopPush(client: PlayerClient): Promise<void> {
  await client.call('subscribe', { subscription: null });
}

/** A browser may drop or renew its subscription by itself. `known` is the address that the server has. */
export async function renewPush(client: PlayerClient, known: string): Promise<boolean> {
  const subscription = await currentSubscription();
  if (subscription?.endpoint !== known)
    await client.call('subscribe', { subscription: (subscription?.toJSON() ?? null) as never });
  return !!subscription;
}
