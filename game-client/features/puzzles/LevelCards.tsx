import { tallyOf } from '../../../engine/puzzles/progress.js';
import { formatSeconds } from '../../platform/words/format.js';
import type { Kit } from './kit.js';
import { enterLevel, type PuzzleAddress } from './addresses.js';

interface LevelCardProps {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly tally: string;
  /** How much of it is solved, from 0 to 1, if it has an end. */
  readonly share?: number;
  readonly isCurrent: boolean;
  readonly onClick: () => void;
}

export function LevelCard({ id, name, about, tally, share, isCurrent, onClick }: LevelCardProps) {
  return (
    <li>
      <button
        type="button"
        class="button level-card"
        data-level={id}
        data-endless={share === undefined}
        aria-current={isCurrent}
        style={{ '--solved': share }}
        onClick={onClick}
      >
        <b>{name}</b> <span>{tally}</span> <small>{about}</small>
      </button>
    </li>
  );
}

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
          <LevelCard
            key={level.id}
            id={level.id}
            name={t(`levels.${level.id}.name`)}
            about={feats.length > 0 ? feats.join(' · ') : t(`levels.${level.id}.about`)}
            tally={t('tally.solved', { solved, total })}
            share={solved / total}
            isCurrent={level.id === current.place.set.id}
            onClick={() => go(enterLevel(progress, level))}
          />
        );
      })}
    </ul>
  );
}
