import { range } from '../../../engine/core/lists.js';
import type { Language } from '../../platform/words/words.js';

const DAY_MS = 86_400_000;

/** From Sunday as 0. Not every browser's `Intl` knows it. */
const FIRST_WEEKDAY: Record<Language, number> = { en: 0, ru: 1, fa: 6 };

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export interface Month {
  readonly first: string;
  readonly dates: readonly string[];
  /** The seven days of its first week, from the language's first weekday. */
  readonly firstWeek: readonly string[];
}

/** The month that holds a date, in a language's own calendar. */
export function monthOf(date: string, language: Language): Month {
  const days = new Intl.DateTimeFormat(language, {
    timeZone: 'UTC',
    day: 'numeric',
    numberingSystem: 'latn',
  });
  const dayOfMonth = (each: string) => parseInt(days.format(Date.parse(each)));
  const first = addDays(date, 1 - dayOfMonth(date));
  const before = (new Date(first).getUTCDay() - FIRST_WEEKDAY[language] + 7) % 7;
  return {
    first,
    dates: range(31)
      .map((day) => addDays(first, day))
      .filter((each, index) => dayOfMonth(each) === index + 1),
    firstWeek: range(7).map((day) => addDays(first, day - before)),
  };
}
