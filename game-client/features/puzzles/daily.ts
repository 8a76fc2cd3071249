import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { dateIn } from '../../../engine/puzzles/daily.js';
import type { Daily, DailyPuzzle } from '../../../host/wire/index.js';
import { isGuest } from '../../platform/session/session.js';
import { api } from '../../platform/net/api.js';
import { coalesced, ignoreFailure } from '../../platform/net/coalesce.js';
import { deliveries } from '../../platform/sync/outbox.js';
import { deviceKey, readText, writeText } from '../../platform/storage/storage.js';

const ZONE_KEY = deviceKey('host-zone');
const REFRESH_MS = 60_000;

const told = signal<Daily | null>(null);

/** The device's own, until the host has named one that this browser knows. */
export function hostZone(): string {
  const zoneOf = (timeZone?: string) =>
    new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  try {
    return zoneOf(readText(ZONE_KEY) ?? undefined);
  } catch {
    return zoneOf();
  }
}

/** The host's date. With no word from the host, this device's clock read in the host's zone. */
export const today = signal(dateIn(hostZone(), Date.now()));

/** None for a guest, or while the host's last word is of another day. */
export const dailyOf = (game: string): DailyPuzzle | undefined =>
  told.value?.date === today.value ? told.value.games[game] : undefined;

export const refreshDaily = coalesced(async () => {
  const answer = isGuest() ? undefined : await api.get<Daily>('/puzzles/daily').catch(ignoreFailure);
  if (answer) {
    told.value = answer;
    writeText(ZONE_KEY, answer.zone);
  }
  today.value = answer?.date ?? dateIn(hostZone(), Date.now());
});

let watchers = 0;
let stopWatching: (() => void) | undefined;

function watch(): () => void {
  const refresh = () => void (document.hidden || refreshDaily());
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener('visibilitychange', refresh);
  const stopFollowing = deliveries.subscribe(refresh);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', refresh);
    stopFollowing();
  };
}

/** Keeps the date and the day's solvers fresh, with one watch however many ask. */
export function useDaily(): void {
  useEffect(() => {
    if (watchers++ === 0) stopWatching = watch();
    return () => {
      if (--watchers === 0) stopWatching?.();
    };
  }, []);
}
