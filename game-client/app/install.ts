import { LOBBY, SERVICE_WORKER } from '../platform/routes.js';
import { me } from '../platform/session/session.js';

const SETTLE_MS = 4000;

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  await serviceWorker.register(SERVICE_WORKER);
  // `/games` and `/` lie outside that scope. A proxy may give `/` to another program, which then keeps it.
  const wider = await serviceWorker.getRegistration('/games');
  if (wider?.active?.scriptURL.endsWith(SERVICE_WORKER)) return;
  const ownsRoot =
    !wider && me().auth !== 'gateway' && (await fetch('/', { method: 'HEAD' })).url.endsWith(LOBBY);
  await serviceWorker.register(SERVICE_WORKER, { scope: ownsRoot ? '/' : '/games' });
}

async function renewPush(): Promise<void> {
  if (window.Notification?.permission === 'granted')
    await (await import('../shell/notices/push.js')).renewPush();
}

/** Starts keeping the whole box on the device, once the page is idle. Plain HTTP has no service workers. */
export function keepOffline(): () => void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return () => undefined;
  const start = () =>
    void register()
      .then(renewPush)
      .catch((error: unknown) => console.warn('Offline play or notices may not work.', error));
  const timer = setTimeout(
    () => ('requestIdleCallback' in window ? requestIdleCallback(start) : start()),
    SETTLE_MS,
  );
  return () => clearTimeout(timer);
}

/** Behind isputnik.home the app to install is home's, whose scope holds its sign-in page as well as the games. */
export function offerHomesApp(): void {
  if (me().auth === 'gateway')
    document.querySelector('link[rel="manifest"]')?.setAttribute('href', '/manifest.webmanifest');
}
