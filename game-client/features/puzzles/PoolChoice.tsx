import type { Pool } from '../../../engine/puzzles/sets.js';
import { allDailies, type DailyItem } from './dailies.js';

export interface DailyPuzzleItem extends DailyItem {
  readonly pool: Pool;
}

export const dailyPuzzles = (): DailyPuzzleItem[] =>
  allDailies().filter((item): item is DailyPuzzleItem => item.pool !== undefined);

interface PoolChoiceProps {
  readonly items: readonly DailyPuzzleItem[];
  readonly chosen: Pick<DailyPuzzleItem, 'game' | 'pool'>;
  readonly onChoose: (item: DailyPuzzleItem) => void;
}

/** Which daily puzzle a calendar shows. */
export function PoolChoice({ items, chosen, onChoose }: PoolChoiceProps) {
  if (items.length < 2) return null;
  return (
    <div class="pool-choice">
      {items.map((item) => (
        <button
          key={item.path}
          type="button"
          class="chip"
          aria-pressed={item.game === chosen.game && item.pool === chosen.pool}
          onClick={() => onChoose(item)}
        >
          {item.name}
        </button>
      ))}
    </div>
  );
}
