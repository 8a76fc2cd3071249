import { useEffect, useRef } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { lowTimeMs } from '../../../engine/turns/time-control.js';
import { playSound } from '../../platform/sound/sound.js';
import { announce } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import type { Table } from '../table/table.js';

/** Sounds once as a clock of this screen's own runs low, and again only if increments have doubled that time. */
export function useLowTime(table: Table): void {
  const { clock, seats, options, phase } = table.state.value;
  const warned = useRef(new Set<Seat>());
  useEffect(() => warned.current.clear(), [table]);
  useEffect(() => {
    const seat = seats.find((own) => own === clock?.running);
    const controls = table.game.clocksOf?.(options);
    if (!clock || !controls || seat === undefined || phase !== 'playing') return undefined;
    const low = lowTimeMs(at(controls, seat));
    const spare = () => at(clock.left, seat) - clock.sinceRead() - low;
    if (spare() > low) warned.current.delete(seat);
    let timer: number | undefined;
    // A clock on this device stands still while the page is hidden, so a timer that is due looks again.
    const check = () => {
      if (spare() > 0) return void (timer = window.setTimeout(check, Math.min(spare(), low)));
      warned.current.add(seat);
      playSound('table.lowTime');
      announce(t('table:clock.low'));
    };
    if (!warned.current.has(seat)) check();
    return () => clearTimeout(timer);
  }, [clock, table]);
}
