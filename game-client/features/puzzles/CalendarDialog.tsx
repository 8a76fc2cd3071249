import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { at } from '../../../engine/core/lists.js';
import { gamePath } from '../../platform/routes.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { t } from '../../platform/words/words.js';
import { Calendar } from './Calendar.js';
import { dailyName } from './daily-names.js';
import { dailyPuzzles, PoolChoice } from './PoolChoice.js';

/** The lobby's way to the past days of every daily puzzle. */
export function CalendarDialog({ onClose }: { onClose: () => void }) {
  const items = dailyPuzzles();
  const [{ game, pool }, choose] = useState(at(items, 0));
  const open = (date: string) => {
    onClose();
    navigate(`${gamePath(game)}?puzzle=${dailyName(pool, date)}`);
  };
  return (
    <Dialog title={t('catalog:today.pastDays')} onClose={onClose} class="calendar-dialog">
      <PoolChoice items={items} chosen={{ game, pool }} onChoose={choose} />
      <Calendar game={game} pool={pool} onPick={open} />
    </Dialog>
  );
}
