import { memberKey } from '../../platform/session/session.js';
import { readText, writeText } from '../../platform/storage/storage.js';

/** What the member has said about notices on this device. `null` until they have been asked. */
export const wish = (): string | null => readText(memberKey('notices'));
export const keepWish = (said: 'on' | 'off'): void => writeText(memberKey('notices'), said);

/** Over plain HTTP every page is refused, which is not the person's doing. */
export const permission = (): NotificationPermission | undefined =>
  isSecureContext && 'Notification' in window ? Notification.permission : undefined;

/** Takes notices off the device's screen. Each has its page as its tag, and its member as its data. */
export async function dismissNotices(isStale: (notice: Notification) => boolean): Promise<void> {
  if (permission() !== 'granted') return;
  const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications();
  for (const notice of shown ?? []) if (isStale(notice)) notice.close();
}
