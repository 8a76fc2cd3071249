import type { ComponentChildren } from 'preact';
import { range } from '../../../engine/core/lists.js';
import { findSolve } from '../../../engine/puzzles/progress.js';
import { placeIn } from '../../../engine/puzzles/sets.js';
import { isGuest } from '../../platform/session/session.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import type { PuzzleAddress } from './addresses.js';
import { DailyTab } from './DailyTab.js';
import { FamilyBoard } from './FamilyBoard.js';
import type { Kit } from './kit.js';

export type Tab = 'levels' | 'daily' | 'family';

interface BrowserProps {
  readonly kit: Kit;
  readonly tab: Tab;
  readonly current: PuzzleAddress;
  /** What the first tab holds. */
  readonly levels: ComponentChildren;
  readonly onTab: (tab: Tab) => void;
  readonly go: (address: PuzzleAddress) => void;
  readonly onClose: () => void;
}

export function PuzzleNumbers({
  kit: { t, store },
  current,
  go,
}: Pick<BrowserProps, 'kit' | 'current' | 'go'>) {
  const { set } = current.place;
  return (
    <section class="puzzle-numbers">
      <h3 class="field-label">{t(`levels.${set.id}.name`)}</h3>
      {range(set.count).map((index) => {
        const place = placeIn(set, index + 1);
        const solve = findSolve(store.progress.value, place.id);
        const state = solve && (solve.proved ? 'proved' : 'solved');
        return (
          <button
            key={place.id}
            type="button"
            class="chip"
            data-state={state}
            aria-current={place.id === current.place.id}
            onClick={() => go({ place })}
          >
            {place.number}
            {state && <span class="visually-hidden">{`, ${t(state)}`}</span>}
            {state && <Icon name={state === 'proved' ? 'star' : 'check'} />}
          </button>
        );
      })}
    </section>
  );
}

/** The levels, the daily puzzle and the family board, a tab each. */
export function Browser({ kit, tab, current, levels, onTab, go, onClose }: BrowserProps) {
  const { t } = kit;
  const tabs: Tab[] = isGuest() ? ['levels', 'daily'] : ['levels', 'daily', 'family'];
  return (
    <Dialog title={t('browse')} onClose={onClose} class="puzzle-browser">
      <div class="puzzle-tabs">
        {tabs.map((id) => (
          <button
            key={id}
            type="button"
            class="chip"
            aria-pressed={id === tab}
            data-start={id === tab ? '' : undefined}
            onClick={() => onTab(id)}
          >
            {t(`tabs.${id}`)}
          </button>
        ))}
      </div>
      {tab === 'levels' && levels}
      {tab === 'daily' && <DailyTab kit={kit} current={current} go={go} />}
      {tab === 'family' && <FamilyBoard kit={kit} />}
    </Dialog>
  );
}
