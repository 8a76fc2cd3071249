import { useState } from 'preact/hooks';
import { useQuery } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { wordsIn } from '../../platform/words/words.js';
import { dailies, type DailyItem } from '../puzzles/dailies.js';
import { daily } from '../puzzles/daily.js';
import { TodayCard } from './TodayCard.js';

const t = wordsIn('catalog');

const CalendarDialog = lazyPart(
  async () => (await import('../puzzles/CalendarDialog.js')).CalendarDialog,
  'puzzles',
);

function DailyCard({ game, pool, name, path, isDone, others, streak }: DailyItem) {
  const kind = pool ? 'daily' : 'challenge';
  const usual = !pool ? t('challenge.title') : pool === 'gentle' ? t('today.gentle') : t('daily.title');
  return (
    <li data-daily={`${game}/${pool ?? kind}`} data-done={isDone}>
      <TodayCard
        href={path}
        game={game}
        title={name}
        text={isDone ? t(`${kind}.done`) : usual}
        note={
          others?.length ? (
            <>
              <Icon name="check" />
              <span class="visually-hidden">{t('today.doneBy')}</span>{' '}
              {others.map((other) => (
                <Avatar key={other.id} {...other} />
              ))}{' '}
              {others.map((other) => other.name).join(', ')}
            </>
          ) : null
        }
      >
        {isDone && <Icon name="check" />}
        {streak > 0 && (
          <span class="streak" role="img" aria-label={t('today.streak', { days: streak })}>
            <Icon name="flame" />
            {streak}
          </span>
        )}
      </TodayCard>
    </li>
  );
}

/** Today's puzzles and challenges, with the member's streak in each. */
export function Dailies() {
  useQuery(daily);
  const [isCalendarOpen, setCalendarOpen] = useState(false);
  return (
    <section class="today-section">
      <header>
        <h2>{t('today.puzzles')}</h2>
        <Button
          appearance="quiet"
          icon="calendar"
          label={t('today.pastDays')}
          onClick={() => setCalendarOpen(true)}
        />
      </header>
      <ul class="today-cards dailies">
        {dailies().map((item) => (
          <DailyCard key={item.path} {...item} />
        ))}
      </ul>
      {isCalendarOpen && <CalendarDialog onClose={() => setCalendarOpen(false)} />}
    </section>
  );
}
