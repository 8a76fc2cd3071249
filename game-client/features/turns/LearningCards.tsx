import lifebuoy from '../../../assets/art/learning/lifebuoy.svg?no-inline';
import type { Level } from '../../../engine/turns/computer.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { characterFace } from '../../shell/table/names.js';

/** The gentlest two opponents, each in a lifebuoy. A tap on one starts a learning game. */
export function LearningCards({ kit: { t }, onPlay }: { kit: Kit; onPlay: (level: Level) => void }) {
  const card = (level: Level) => (
    <button
      type="button"
      class="learning-card"
      data-learning={level}
      aria-label={`${t('learning.name')}: ${t(`levels.${level}`)}`}
      onClick={() => onPlay(level)}
    >
      <span class="learning-face">
        <img src={lifebuoy} alt="" />
        <Avatar {...characterFace(level)} />
      </span>
      {level === 'beginner' && (
        <span>
          <b>{t('learning.name')}</b>
          <small>{t('learning.note')}</small>
        </span>
      )}
    </button>
  );
  return (
    <div class="learning-cards">
      {card('beginner')}
      {card('easy')}
    </div>
  );
}
