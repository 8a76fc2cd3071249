import { dayNumber } from '../puzzles/daily.js';

export const MINUTE_MS = 60_000;
export const DAY_MINUTES = 24 * 60;
const DAY_MS = DAY_MINUTES * MINUTE_MS;
const THURSDAY = 4;

const DIGITS = { month: '2-digit', day: '2-digit', hour: '2-digit', minute: '2-digit' } as const;
const clocks = new Map<string, Intl.DateTimeFormat>();

/** How far a zone's clocks are ahead of UTC at a time. */
function offsetAt(timeZone: string, time: number): number {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, ...DIGITS, year: 'numeric', hourCycle: 'h23' });
  clocks.set(timeZone, clock);
  const parts = new Map<string, string>(clock.formatToParts(time).map(({ type, value }) => [type, value]));
  const day = dayNumber(['year', 'month', 'day'].map((name) => parts.get(name)).join('-'));
  const minutes = day * DAY_MINUTES + Number(parts.get('hour')) * 60 + Number(parts.get('minute'));
  return (minutes - Math.floor(time / MINUTE_MS)) * MINUTE_MS;
}

/** The calendar day in a zone, counted from 1970-01-01. */
export const dayAt = (timeZone: string, time: number): number =>
  Math.floor((time + offsetAt(timeZone, time)) / DAY_MS);

/** When a zone's clocks show so many minutes past a day's midnight. */
export function timeOn(timeZone: string, day: number, minutes = 0): number {
  const shown = day * DAY_MS + minutes * MINUTE_MS;
  // The second look is for a day on which the clocks change.
  return shown - offsetAt(timeZone, shown - offsetAt(timeZone, shown));
}

/** From 0 for Sunday. */
export const weekdayOf = (day: number): number => (day + THURSDAY) % 7;
