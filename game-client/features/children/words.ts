import { MINUTE_MS } from '../../../engine/playtime/days.js';
import { explain } from '../../platform/net/errors.js';
import { notify } from '../../platform/ui/notify.js';
import { language, wordsIn } from '../../platform/words/words.js';

export const WORDS = 'children';
export const t = wordsIn(WORDS);

export const notifyRefusal = (error: unknown): void => notify(explain(error, WORDS));

export const formatTime = (time: number, options: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(language.value, { numberingSystem: 'latn', ...options }).format(time);

/** "19:30", or "7:30 PM", for so many minutes past midnight. */
export const formatHour = (minutes: number): string =>
  formatTime(minutes * MINUTE_MS, { timeZone: 'UTC', timeStyle: 'short' });

/** "45 min", "2 h", "1 h 15 min". */
export function formatMinutes(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return t(`length.${hours === 0 ? 'minutes' : minutes === 0 ? 'hours' : 'both'}`, { hours, minutes });
}

/** Any time at all is at least a minute. */
export const formatMs = (ms: number): string =>
  formatMinutes(Math.max(ms > 0 ? 1 : 0, Math.round(ms / MINUTE_MS)));
