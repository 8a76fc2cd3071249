import { findSolve } from '../../../engine/puzzles/progress.js';
import { placeIn } from '../../../engine/puzzles/sets.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import type { ActivePuzzle } from './active-puzzle.js';
import type { PuzzleAddress } from './addresses.js';
import type { Tab } from './Browser.js';
import { Clock } from './Clock.js';
import { dayName } from './daily-names.js';
import type { Kit } from './kit.js';
import { useShortcuts } from './shortcuts.js';

interface PuzzleNavProps {
  readonly kit: Kit;
  readonly activePuzzle: ActivePuzzle;
  readonly go: (address: PuzzleAddress) => void;
  readonly browse: (tab: Tab) => void;
  /** The name of a series that has no order, and so no arrows. */
  readonly series?: string;
}

/** Which puzzle this is, the arrows that reach every other, and the clock. */
export function PuzzleNav({ kit, activePuzzle, go, browse, series }: PuzzleNavProps) {
  const { t, store } = kit;
  const { place, date } = activePuzzle.address;
  const { set, number } = place;
  const arrow = (icon: 'back' | 'forward', by: number): ButtonProps => ({
    icon,
    appearance: 'icon',
    label: t(`arrows.${icon}`),
    repeats: true,
    disabled: date !== undefined,
    onClick: () => go({ place: placeIn(set, ((number - 1 + by + set.count) % set.count) + 1) }),
  });
  const [previous, next] = [arrow('back', -1), arrow('forward', 1)];
  useShortcuts(series ? {} : { previous, next });
  const hasArrows = !date && !series;
  const level = t(date ? `${set.id}.title` : `levels.${set.id}.name`);
  const solved = findSolve(store.progress.value, place.id) !== undefined;
  return (
    <nav class="puzzle-nav" aria-label={t('browse')}>
      {hasArrows && <Button {...previous} />}
      <button
        type="button"
        class="button puzzle-name"
        aria-haspopup="dialog"
        aria-live="polite"
        aria-atomic
        onClick={() => browse(date ? 'daily' : 'levels')}
      >
        <b>{date ? level : (series ?? level)}</b>{' '}
        <small>
          {!date && series && series !== level && `${level} · `}
          {date ? dayName(date) : t('numberOf', { number, total: set.count })}
          {solved && <span class="visually-hidden">{`, ${t('solved')}`}</span>}
          {solved && <Icon name="check" />}
        </small>
      </button>
      {hasArrows && <Button {...next} />}
      <Clock kit={kit} activePuzzle={activePuzzle} />
      {date ? (
        <Button appearance="icon" icon="list" label={t('tabs.levels')} onClick={() => browse('levels')} />
      ) : (
        <Button appearance="icon" icon="calendar" label={t('daily.title')} onClick={() => browse('daily')} />
      )}
    </nav>
  );
}
