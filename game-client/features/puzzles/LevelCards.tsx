import { tallyOf } from '../../../engine/puzzles/progress.js';
import { formatSeconds } from '../../platform/words/format.js';
import type { Kit } from './kit.js';
import { enterLevel, type PuzzleAddress } from './addresses.js';

interface LevelCardsProps {
  readonly kit: Kit;
  readonly current: PuzzleAddress;
  readonly go: (address: PuzzleAddress) => void;
}

export function LevelCards({ kit: { game, t, store }, current, go }: LevelCardsProps) {
  const progress = store.progress.value;
  return (
    <ul class="level-cards" aria-label={t('tabs.levels')}>
      {game.levels.map((level) => {
        const { solved, proved, total, bestSeconds } = tallyOf(progress, level);
        const feats = [
          game.hasProofs && solved > 0 && t('tally.proved', { proved }),
          bestSeconds !== null && t('tally.best', { time: formatSeconds(bestSeconds) }),
        ].filter(Boolean);
        return (
          <li key={level.id}>
            <button
              type="button"
              class="button level-card"
              data-level={level.id}
              aria-current={level.id === current.place.set.id}
              style={{ '--solved': solved / total }}
              onClick={() => go(enterLevel(progress, level))}
            >
              <b>{t(`levels.${level.id}.name`)}</b> <span>{t('tally.solved', { solved, total })}</span>{' '}
              <small>{feats.length > 0 ? feats.join(' · ') : t(`levels.${level.id}.about`)}</small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
