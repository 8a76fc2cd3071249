const calendars = new Map<string, Intl.DateTimeFormat>();

/** The date in a time zone, at a time in epoch milliseconds. */
export function dateIn(timeZone: string, time: number): string {
  const calendar =
    calendars.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  calendars.set(timeZone, calendar);
  const parts = calendar.formatToParts(time);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
}
