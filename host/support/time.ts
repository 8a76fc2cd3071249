/** Epoch milliseconds. The host reads the time only through one of these, so tests can move it. */
export type Now = () => number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const iso = (time: number): string => new Date(time).toISOString();

/** When a device says that something happened, unless it says nothing or its clock runs ahead. */
export const noLaterThan = (now: number, claimed: string | undefined): number =>
  claimed ? Math.min(now, Date.parse(claimed)) : now;
