import type { Me, PushMessage } from '../../host/wire/index.js';

// The part of a service worker's own types that this needs, which cannot be loaded beside a page's.

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface WindowClient {
  readonly url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: 'window' }): Promise<WindowClient[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(name: 'push', take: (event: Lasting & { data: { json(): unknown } }) => void): void;
  addEventListener(
    name: 'notificationclick',
    take: (event: Lasting & { notification: Notification }) => void,
  ): void;
};

const PATIENCE_MS = 3000;

/** isputnik.home tells the host of no sign-out. Out of its reach, the member is taken to be here still. */
async function hasLeft(member: string): Promise<boolean> {
  try {
    const answer = await fetch('/games/api/me', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return answer.ok ? (JSON.parse(await answer.text()) as Me).user.id !== member : answer.status === 401;
  } catch {
    return false;
  }
}

async function show({ title, body, lang, path, member, alerts, unverified }: PushMessage): Promise<void> {
  const { registration } = self;
  if (unverified && (await hasLeft(member))) {
    await (await registration.pushManager.getSubscription())?.unsubscribe();
    return;
  }
  // Safari stacks notices whatever their tag.
  const earlier = await registration.getNotifications({ tag: path });
  for (const notice of earlier) notice.close();
  await registration.showNotification(title, {
    ...{ body, lang, tag: path, data: member, icon: '/games/icon-192.png' },
    dir: lang === 'fa' ? 'rtl' : 'ltr',
    silent: earlier.length > 0 && !alerts ? true : null,
  });
}

async function open(path: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window' });
  const there = pages.find(({ url }) => new URL(url).pathname === path);
  const page = there ?? pages[0];
  if (!page) await self.clients.openWindow(path);
  else await Promise.allSettled([page.focus(), there ? undefined : page.navigate(path)]);
}

/** Shows what the host pushes, and opens its match on a tap. */
export function showNotices(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event.data.json() as PushMessage)));
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open('tag' in event.notification ? event.notification.tag : '/games/'));
  });
}
