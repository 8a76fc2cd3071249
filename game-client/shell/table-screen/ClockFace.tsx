import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { formatSeconds } from '../../platform/words/format.js';
import type { TableClock } from '../table/table.js';

const LOW_TIME_MS = 10_000;

export function ClockFace({ clock, seat }: { clock: TableClock; seat: Seat }) {
  const [, setTicks] = useState(0);
  const isRunning = clock.running === seat;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 200);
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = Math.max(0, at(clock.left, seat) - (isRunning ? clock.sinceRead() : 0));
  return (
    <span class="clock" role="timer" data-running={isRunning} data-low={left < LOW_TIME_MS}>
      {formatSeconds(Math.ceil(left / 1000))}
    </span>
  );
}
