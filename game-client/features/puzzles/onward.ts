import { levelOffered, nextUnsolved } from '../../../engine/puzzles/progress.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import type { Kit } from './kit.js';
import { enterLevel, resumeLevels, type PuzzleAddress } from './addresses.js';

/** Where to go from a solved puzzle, the main way first. With every way closed, it is the list of levels. */
export function waysOnward(
  { game, t, store }: Kit,
  { place, date }: PuzzleAddress,
  { go, browse }: { go: (address: PuzzleAddress) => void; browse: () => void },
): ButtonProps[] {
  const progress = store.progress.value;
  if (date)
    return [{ icon: 'forward', label: t('morePuzzles'), onClick: () => go(resumeLevels(game, progress)) }];
  const next = nextUnsolved(progress, place.set, place.number);
  const level = levelOffered(game, progress, place.set.level);
  const ways: ButtonProps[] = [];
  if (next) ways.push({ icon: 'forward', label: t('nextPuzzle'), onClick: () => go({ place: next }) });
  if (level) {
    const label = t('nextLevel', { level: t(`levels.${level.id}.name`) });
    ways.push({ icon: 'trophy', label, onClick: () => go(enterLevel(progress, level)) });
  }
  return ways.length > 0 ? ways : [{ icon: 'list', label: t('tabs.levels'), onClick: browse }];
}
