import { computed, signal } from '@preact/signals';
import { dateIn } from '../../../engine/puzzles/date-in.js';
import type { Pool } from '../../../engine/puzzles/sets.js';
import type { Daily, DailyPuzzle } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { isGuest } from '../../platform/session/session.js';
import { deviceKey, readText, writeText } from '../../platform/storage/storage.js';
import { Query } from '../../platform/sync/query.js';

const ZONE_KEY = deviceKey('host-zone');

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

const lastKnown = signal<string | null>(null);
const byDevice = () => dateIn(hostZone(), Date.now());

/**
 * The host's date. With no word from the host, this device's clock read in the host's zone. The first use of a zone is
 * slow, so a page that shows no date must not pay for it.
 */
export const today = computed(() => lastKnown.value ?? byDevice());

async function fetchDaily(): Promise<Daily | null> {
  let answer: Daily | null = null;
  try {
    if (!isGuest()) answer = await api('GET /puzzles/daily');
    if (answer) writeText(ZONE_KEY, answer.zone);
    return answer;
  } finally {
    lastKnown.value = answer?.date ?? byDevice();
  }
}

/** The day's puzzles and their solvers. Loading it also sets `today`. */
export const daily = new Query(fetchDaily, { live: { isOutdatedBy: () => false } });

/** None for a guest, or while the host's last word is of another day. */
export function toldOfToday(): Daily | undefined {
  const told = daily.current.value;
  return told?.date === today.value ? told : undefined;
}

export const dailyOf = (game: string, pool: Pool): DailyPuzzle | undefined =>
  toldOfToday()?.[pool === 'daily' ? 'games' : pool][game];
