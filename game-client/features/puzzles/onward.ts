import { navigate } from 'wouter-preact/use-browser-location';
import { levelOffered, nextUnsolved } from '../../../engine/puzzles/progress.js';
import { poolOf } from '../../../engine/puzzles/sets.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { dailyAddress, isPast, enterLevel, type PuzzleAddress } from './addresses.js';
import type { Tab } from './Browser.js';
import type { Kit } from './kit.js';
import { nextDaily } from './next-daily.js';

interface Ways {
  readonly go: (address: PuzzleAddress) => void;
  readonly browse: (tab: Tab) => void;
}

/** The next of today's that is unsolved, and after a past day's also the calendar. */
export function waysFromDaily(
  { game, t, resume }: Kit,
  address: PuzzleAddress,
  { go, browse }: Ways,
): ButtonProps[] {
  const next = nextDaily(isPast(address) ? undefined : { game: game.id, pool: poolOf(address.place) });
  const ways: ButtonProps[] = [];
  if (next)
    ways.push({
      icon: 'forward',
      label: t('catalog:today.next', { name: next.name }),
      onClick: () =>
        next.game === game.id && next.pool ? go(dailyAddress(game, next.pool)) : navigate(next.path),
    });
  if (isPast(address))
    ways.push({ icon: 'calendar', label: t('calendar.another'), onClick: () => browse('daily') });
  const more = () => go(resume());
  return ways.length > 0 ? ways : [{ icon: 'forward', label: t('morePuzzles'), onClick: more }];
}

/** Where to go from a solved puzzle, the main way first. With every way closed, it is the list of levels. */
export function waysOnward(kit: Kit, address: PuzzleAddress, { go, browse }: Ways): ButtonProps[] {
  if (address.date) return waysFromDaily(kit, address, { go, browse });
  const { game, t, store } = kit;
  const { place } = address;
  const progress = store.progress.value;
  const next = nextUnsolved(progress, place.set, place.number);
  const level = levelOffered(game, progress, place.set.level);
  const ways: ButtonProps[] = [];
  if (next) ways.push({ icon: 'forward', label: t('nextPuzzle'), onClick: () => go({ place: next }) });
  if (level) {
    const label = t('nextLevel', { level: t(`levels.${level.id}.name`) });
    ways.push({ icon: 'trophy', label, onClick: () => go(enterLevel(progress, level)) });
  }
  return ways.length > 0
    ? ways
    : [{ icon: 'list', label: t('tabs.levels'), onClick: () => browse('levels') }];
}
