import { signal } from '@preact/signals';
import type { PageNotice } from '../../../host/wire/index.js';
import { api, offline, previewing } from '../../platform/net/api.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { follow } from '../../platform/net/live.js';
import { TOUCH_EVENTS } from '../input/touch-events.js';

const REPORT_EVERY_MS = 15_000;
/** From the first touch with a notice on the screen. Until then it waits, since nobody may be there. */
const SHOWN_MS = 8000;

/** The notice that this page shows in place of a push. */
export const pageNotice = signal<PageNotice | null>(null);

/** Tells the host that somebody is at this page, and takes the notices that it then sends here. */
export function watchAttention(): () => void {
  let reportedAt = -Infinity;
  let unread: string | undefined;
  let timer: number | undefined;
  const report = () => {
    if (document.hidden || offline.peek() || previewing.peek()) return;
    const match = document.querySelector<HTMLElement>('[data-match]')?.dataset.match;
    api('POST /attention', { body: { match, read: unread }, keepalive: true }).catch(ignoreFailure);
    reportedAt = performance.now();
    if (unread) timer = window.setTimeout(() => (pageNotice.value = null), SHOWN_MS);
    unread = undefined;
  };
  const onTouch = () => (unread || performance.now() - reportedAt >= REPORT_EVERY_MS) && report();
  const onNotice = (notice: PageNotice) => {
    clearTimeout(timer);
    unread = notice.subject;
    pageNotice.value = notice;
  };
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const name of TOUCH_EVENTS) window.addEventListener(name, onTouch, options);
  document.addEventListener('visibilitychange', report, options);
  report();
  const unfollow = follow({ onNotice, refresh: () => undefined, pollMs: REPORT_EVERY_MS });
  return () => {
    listening.abort();
    unfollow();
    clearTimeout(timer);
    pageNotice.value = null;
  };
}
