import { uptime } from 'node:os';
import { stopwatch } from '../../engine/core/stopwatch.js';
import { SECOND, type Now } from '../support/time.js';

/** What the machine says of the time, in milliseconds. */
export interface SystemTime {
  /** May be wrong, and may be set at any moment. */
  date: Now;
  /** Goes on while the machine sleeps, whatever the date does. */
  uptime: Now;
  /** Stands still while the machine sleeps or the process is stopped. */
  running: Now;
}

export const systemTime = (): SystemTime => ({
  date: () => Date.now(),
  uptime: () => Math.round(uptime() * SECOND),
  running: stopwatch(() => performance.now()),
});
