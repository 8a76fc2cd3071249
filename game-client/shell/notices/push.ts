import { api } from '../../platform/net/api.js';
import { SERVICE_WORKER } from '../../platform/routes.js';
import { currentUser, me } from '../../platform/session/session.js';
import { language } from '../../platform/words/words.js';
import { dismissNotices, keepWish, permission, wish } from './device.js';

export type Obstacle = 'tv' | 'http' | 'install' | 'browser' | 'blocked';

export const deviceTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Only Safari on an iPhone or an iPad has `standalone`, and an iPad otherwise passes for a Mac. */
const isAppleHandheld = (): boolean => 'standalone' in navigator && navigator.maxTouchPoints > 0;

export const isInstalledOnIphone = (): boolean =>
  isAppleHandheld() && Reflect.get(navigator, 'standalone') === true;

/** Why this device cannot get notices, if it cannot. */
export function obstacle(): Obstacle | undefined {
  if (me().onTv) return 'tv';
  if (!isSecureContext) return 'http';
  if (!('PushManager' in window)) return isAppleHandheld() && !isInstalledOnIphone() ? 'install' : 'browser';
  return permission() === 'denied' ? 'blocked' : undefined;
}

export const isOn = (): boolean => wish() === 'on' && permission() === 'granted';

const heldSubscription = async () =>
  (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription();

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replace(/-/g, '+').replace(/_/g, '/')), (each) => each.charCodeAt(0));

/** Resolves once the worker runs, which on a first visit is when it has fetched the whole box. */
async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const { active, installing } = await navigator.serviceWorker.register(SERVICE_WORKER);
  return new Promise((resolve, reject) => {
    void navigator.serviceWorker.ready.then(resolve);
    installing?.addEventListener('statechange', () => {
      if (!active && installing.state === 'redundant')
        reject(new Error('The service worker did not install.'));
    });
  });
}

async function subscribe(): Promise<void> {
  const [{ key }, { pushManager }] = await Promise.all([api('GET /push/key'), activeWorker()]);
  const applicationServerKey = bytesOf(key);
  const held = await pushManager.getSubscription();
  // A host that was set up anew has another key.
  if (
    held &&
    String(new Uint8Array(held.options.applicationServerKey ?? new ArrayBuffer(0))) !==
      String(applicationServerKey)
  )
    await held.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = made.toJSON();
  const body = { endpoint, keys: { p256dh, auth }, lang: language.value, timeZone: deviceTimeZone() };
  await api('POST /push/subscribe', { body });
}

/** Safari asks the person only if this is called in their tap. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') return;
  await subscribe();
  keepWish('on');
}

export async function unsubscribe(): Promise<void> {
  const held = await heldSubscription();
  if (!held) return;
  const { stillUsed } = await api('POST /push/unsubscribe', { body: { endpoint: held.endpoint } });
  // Only a household's device has several members at once.
  if (!stillUsed || me().auth !== 'household') await held.unsubscribe();
}

export async function turnOff(): Promise<void> {
  await unsubscribe();
  keepWish('off');
}

/** At each start: a browser may have changed its subscription, and the device its member or their language. */
export async function renewPush(): Promise<void> {
  await dismissNotices(({ data }) => data !== currentUser().id);
  await (isOn() && !obstacle() ? subscribe() : unsubscribe());
}
