import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { lowTimeMs, type ClockControl } from '../../../engine/turns/time-control.js';
import { formatSeconds } from '../../platform/words/format.js';
import { t } from '../../platform/words/words.js';
import type { TableClock } from '../table/table.js';

const DAY_HOURS = 24;
const HOUR_SECONDS = 3600;

/** "2 d 5 h" while a day or more is left. */
function formatLeft(seconds: number): string {
  const hours = Math.ceil(seconds / HOUR_SECONDS);
  if (seconds < DAY_HOURS * HOUR_SECONDS) return formatSeconds(seconds);
  const days = Math.floor(hours / DAY_HOURS);
  if (hours % DAY_HOURS === 0) return t('table:clock.daysShort', { count: days });
  return t('table:clock.daysLeft', { days, hours: hours % DAY_HOURS });
}

interface ClockFaceProps {
  readonly clock: TableClock;
  readonly seat: Seat;
  readonly control: ClockControl;
}

export function ClockFace({ clock, seat, control }: ClockFaceProps) {
  const [, setTicks] = useState(0);
  const isRunning = clock.running === seat;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 200);
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = Math.max(0, at(clock.left, seat) - (isRunning ? clock.sinceRead() : 0));
  return (
    <span class="clock" role="timer" data-running={isRunning} data-low={left < lowTimeMs(control)}>
      {formatLeft(Math.ceil(left / 1000))}
    </span>
  );
}
