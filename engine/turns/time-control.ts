import { asInteger, asObject, malformed } from '../core/parse.js';

// The option `clock`, which every game for two with nothing hidden takes.

export const CLOCK_LIMITS = {
  minutes: { least: 1, most: 180 },
  increment: { least: 0, most: 60 },
  days: { least: 1, most: 14 },
} as const;

export type ClockPart = keyof typeof CLOCK_LIMITS;

/** Minutes for the whole game with seconds for each move, or days for each move. */
export type TimeControl =
  { readonly minutes: number; readonly increment: number } | { readonly days: number };

export interface WithClock {
  readonly clock?: TimeControl;
}

/** One seat's clock. */
export interface ClockControl {
  readonly minutes: number;
  /** Seconds earned by each move. */
  readonly increment: number;
  /** The same time as `minutes`, where it is for each move and nothing is saved up. */
  readonly days?: number;
}

const MINUTES_A_DAY = 24 * 60;

function parseClock(raw: unknown): TimeControl {
  const fields = asObject(raw, 'The clock');
  const part = (name: ClockPart) =>
    asInteger(fields[name], `The clock's ${name}`, CLOCK_LIMITS[name].least, CLOCK_LIMITS[name].most);
  if (fields.days === undefined) return { minutes: part('minutes'), increment: part('increment') };
  if (fields.minutes !== undefined || fields.increment !== undefined)
    throw malformed('The clock has either days, or minutes and an increment.');
  return { days: part('days') };
}

/** Adds `raw`, the sender's `clock`, to the parsed options. Without one they stay just as they are. */
export const withClock = <Options extends object>(options: Options, raw: unknown): Options & WithClock =>
  raw === undefined || raw === null ? options : { ...options, clock: parseClock(raw) };

/** The clock in any game's parsed options. */
export const clockOf = (options: object): TimeControl | null => (options as WithClock).clock ?? null;

/** A seat's clock, with so many `times` the time that the option gives. */
export const controlOf = (clock: TimeControl, times = 1): ClockControl =>
  'days' in clock
    ? { minutes: clock.days * times * MINUTES_A_DAY, increment: 0, days: clock.days * times }
    : { minutes: clock.minutes * times, increment: clock.increment };

export const equalClocks = ({ clock }: WithClock): ClockControl[] | null =>
  clock ? [controlOf(clock), controlOf(clock)] : null;

/** As a form remembers it: `3+2`, or `3d` for days. */
export const clockId = (clock: TimeControl): string =>
  'days' in clock ? `${clock.days}d` : `${clock.minutes}+${clock.increment}`;

const isWithin = (name: ClockPart, value: number): boolean =>
  value >= CLOCK_LIMITS[name].least && value <= CLOCK_LIMITS[name].most;

/** `null` for any id that names no clock. */
export function clockNamed(id = ''): TimeControl | null {
  const [, first, second] = /^(\d+)(?:d|\+(\d+))$/.exec(id) ?? [];
  const [amount, increment] = [Number(first), Number(second)];
  if (second === undefined) return isWithin('days', amount) ? { days: amount } : null;
  return isWithin('minutes', amount) && isWithin('increment', increment)
    ? { minutes: amount, increment }
    : null;
}

/** When a player is warned: at an eighth of the time, but between ten seconds and a minute; with days, at an hour. */
export const lowTimeMs = ({ minutes, days }: ClockControl): number =>
  days ? 3_600_000 : Math.min(60_000, Math.max(10_000, (minutes * 60_000) / 8));
