import { dayAt, MINUTE_MS, timeOn, weekdayOf } from './days.js';
import { playedIn, type PlaySpan } from './spans.js';

// How long a child may play. The host and the page both ask here, so they agree with no network between them.

/** How far past the end a game may go that need not finish tonight: an arcade run, a puzzle or a match of days. */
const OVERTIME_MS = 30 * MINUTE_MS;
/** A game that is left for this long, or has no new move, is no longer in hand. */
const SET_DOWN_AFTER_MS = 10 * MINUTE_MS;

export interface DayLimits {
  readonly minutes: number | null;
  /** In minutes past midnight. */
  readonly hours: { readonly from: number; readonly to: number } | null;
}

export interface Limits {
  readonly timeZone: string;
  /** From 0 for Sunday. */
  readonly weekendDays: readonly number[];
  readonly school: DayLimits;
  readonly weekend: DayLimits;
}

/** More time from a parent. The hours are open from `from` to `to`, and that day's minutes come to `allowedMs`. */
export interface Grant {
  readonly from: number;
  readonly to: number;
  readonly allowedMs: number;
}

export interface Allowance {
  readonly limits: Limits | null;
  /** When the limits were set. New ones, too, let the game in hand be finished. */
  readonly setAt: number;
  readonly grant: Grant | null;
  readonly spans: readonly PlaySpan[];
}

const limitsOn = (limits: Limits, day: number): DayLimits =>
  limits.weekendDays.includes(weekdayOf(day)) ? limits.weekend : limits.school;

const playedToday = ({ timeZone }: Limits, spans: readonly PlaySpan[], now: number): number =>
  playedIn(spans, timeOn(timeZone, dayAt(timeZone, now)), now);

function leftOfMinutes(limits: Limits, { grant, spans }: Allowance, now: number): number {
  const day = dayAt(limits.timeZone, now);
  const granted = grant && dayAt(limits.timeZone, grant.from) === day ? grant.allowedMs : 0;
  const allowed = Math.max(granted, (limitsOn(limits, day).minutes ?? Infinity) * MINUTE_MS);
  return allowed - playedToday(limits, spans, now);
}

function leftOfHours(limits: Limits, { grant }: Allowance, now: number): number {
  const { timeZone } = limits;
  const day = dayAt(timeZone, now);
  const { hours } = limitsOn(limits, day);
  if (!hours) return Infinity;
  const eveningBefore = limitsOn(limits, day - 1).hours?.to;
  const end =
    now >= timeOn(timeZone, day, hours.from)
      ? timeOn(timeZone, day, hours.to)
      : timeOn(timeZone, eveningBefore === undefined ? day : day - 1, eveningBefore);
  return Math.max(end, grant && grant.from <= now ? grant.to : end) - now;
}

/** Milliseconds of play that are left: `Infinity` with no limit, and below zero by as much as the end has passed. */
export function timeLeft(allowance: Allowance, now: number): number {
  const { limits } = allowance;
  if (!limits) return Infinity;
  return Math.min(leftOfMinutes(limits, allowance, now), leftOfHours(limits, allowance, now));
}

/**
 * Whether a game may go on: any game while there is time, and afterwards one whose span `isOfGame`. A game that each
 * move brings nearer its end gives `sinceMove`, in milliseconds, and goes on for as long as moves are made.
 */
export function mayGoOn(
  allowance: Allowance,
  now: number,
  isOfGame: (span: PlaySpan) => boolean,
  sinceMove?: number,
): boolean {
  const left = timeLeft(allowance, now);
  const isInHand = (span: PlaySpan) =>
    isOfGame(span) && span.from <= now && now - span.to < SET_DOWN_AFTER_MS;
  const overtime = Math.min(-left, Math.abs(now - allowance.setAt));
  const isUnderWay =
    sinceMove === undefined ? overtime < OVERTIME_MS : Math.min(overtime, sinceMove) < SET_DOWN_AFTER_MS;
  return left > 0 || (isUnderWay && allowance.spans.some(isInHand));
}

/** When there is time to play again, or `null` if no day of the week has any. */
export function nextOpening(allowance: Allowance, now: number): number | null {
  const { limits } = allowance;
  if (!limits || timeLeft(allowance, now) > 0) return now;
  const today = dayAt(limits.timeZone, now);
  for (let day = today; day <= today + 7; day++) {
    const opening = timeOn(limits.timeZone, day, limitsOn(limits, day).hours?.from);
    if (opening > now && timeLeft(allowance, opening) > 0) return opening;
  }
  return null;
}

/** The grant that leaves so much more than there is now. Finishing a game past the end takes nothing from it. */
export function grantOf(allowance: Allowance, now: number, moreMs: number): Grant | null {
  const { limits, grant, spans } = allowance;
  const left = Math.max(0, timeLeft(allowance, now)) + moreMs;
  if (!limits || left === Infinity) return grant;
  const unused = leftOfMinutes(limits, allowance, now);
  const allowedMs = playedToday(limits, spans, now) + (unused === Infinity ? left : Math.max(left, unused));
  return { from: now, to: now + left, allowedMs };
}
