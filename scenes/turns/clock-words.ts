import { clockOf, type TimeControl } from '../../engine/turns/time-control.js';
import type { Words } from '../stage/services.js';

/** "3 min + 2 s a move", "3 days a move". */
export const clockText = (clock: TimeControl, t: Words): string =>
  'days' in clock
    ? t('table:clock.days', { count: clock.days })
    : t(clock.increment ? 'table:clock.increment' : 'table:clock.minutes', { ...clock });

/** Where there is little room: "3 + 2 s", "3 days". */
export const shortClockText = (clock: TimeControl, t: Words): string =>
  'days' in clock
    ? t('table:clock.daysShort', { count: clock.days })
    : t(clock.increment ? 'table:clock.incrementShort' : 'table:clock.minutes', { ...clock });

/** A variant's name, followed by its clock if it has one. */
export function timed(variant: string, options: object, t: Words): string {
  const clock = clockOf(options);
  return clock ? `${variant} · ${('days' in clock ? clockText : shortClockText)(clock, t)}` : variant;
}
