import { language } from './words.js';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "5 minutes ago", "yesterday", "now". */
export function timeAgo(iso: string): string {
  const elapsed = Date.now() - Date.parse(iso);
  const format = new Intl.RelativeTimeFormat(language.value, { numeric: 'auto' });
  const [unit, length] = UNITS.find(([, ms]) => elapsed >= ms) ?? ['second', Infinity];
  return format.format(-Math.floor(Math.max(0, elapsed) / length), unit);
}

/** "2 days", "5 hours", rounded down. */
export function formatSpan(ms: number): string {
  const [unit, length] = UNITS.find(([, each]) => ms >= each) ?? UNITS[2];
  const format = new Intl.NumberFormat(language.value, { style: 'unit', unit, unitDisplay: 'long' });
  return format.format(Math.floor(ms / length));
}

/** "Vera, Ilya and Tom". A page's first list takes a slow phone a tenth of a second, which one name is spared. */
export const formatList = (items: readonly string[]): string =>
  items.length < 2 ? items.join() : new Intl.ListFormat(language.value).format(items);

/** 4:05, or 1:02:03 past the hour. */
export function formatSeconds(total: number): string {
  const padded = (value: number) => String(value).padStart(2, '0');
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}
