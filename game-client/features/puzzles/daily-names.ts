import type { Pool } from '../../../engine/puzzles/sets.js';
import { language } from '../../platform/words/words.js';

/** What the address and the saves call a daily: `2027-01-31`, or `gentle-2027-01-31`. */
export const dailyName = (pool: Pool, date: string): string => (pool === 'daily' ? date : `${pool}-${date}`);

export function readDailyName(name: string): { pool: Pool; date: string } | undefined {
  const [, gentle, date] = /^(gentle-)?(\d{4}-\d\d-\d\d)$/.exec(name) ?? [];
  return date && Date.parse(date) >= 0 ? { pool: gentle ? 'gentle' : 'daily', date } : undefined;
}

/** In the calendar of the reader's language. */
export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(language.value, { timeZone: 'UTC', ...parts }).format(Date.parse(date));

export const dayName = (date: string): string => formatDate(date, { day: 'numeric', month: 'long' });
