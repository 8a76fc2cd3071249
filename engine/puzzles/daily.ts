import type { Effort, PuzzleGame } from './contract.js';

// Days are calendar dates, `YYYY-MM-DD`, and never instants, so a change of the clocks breaks no streak.

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

const leapYearsUpTo = (year: number): number =>
  Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);

/** Days since 1970-01-01, or NaN if there is no such date. */
export function dayNumber(date: string): number {
  const [, year = NaN, month = NaN, day = NaN] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(date)?.map(Number) ?? [];
  const leapDays = leapYearsUpTo(year) - leapYearsUpTo(year - 1);
  const daysBefore = (start: number): number =>
    (DAYS_BEFORE_MONTH[start - 1] ?? NaN) + (start > 2 ? leapDays : 0);
  if (!(day >= 1 && daysBefore(month) + day <= daysBefore(month + 1))) return NaN;
  return (year - 1970) * 365 + leapYearsUpTo(year - 1) - leapYearsUpTo(1969) + daysBefore(month) + day - 1;
}

export const isDate = (text: string): boolean => dayNumber(text) >= 0;

interface DailyResult extends Effort {
  readonly proved: boolean;
}

/** The order of a day's solvers: proved first, then fewer hints and wrong tries where those count, then time. */
export function byDailyRank({ countsTries }: Pick<PuzzleGame, 'countsTries'>) {
  const triesOf = ({ tries }: DailyResult) => (countsTries ? tries : 0);
  return (first: DailyResult, second: DailyResult): number =>
    Number(second.proved) - Number(first.proved) ||
    first.hints + triesOf(first) - (second.hints + triesOf(second)) ||
    triesOf(first) - triesOf(second) ||
    first.seconds - second.seconds;
}
