import './daily-line.css';
import { Link } from 'wouter-preact';
import { gamePath } from '../app/routes.js';
import { currentUser } from '../app/session.js';
import { Icon } from '../ui/Icon.js';
import { t } from '../words/words.js';
import { dailyOf, useDaily } from './daily.js';

/** On a puzzle's lobby card: the way to today's puzzle, and who has solved it. */
export function DailyLine({ game }: { game: string }) {
  useDaily();
  const solvers = dailyOf(game)?.solvers ?? [];
  const solved = solvers.some(({ id }) => id === currentUser().id);
  return (
    <Link class="daily-line" href={`${gamePath(game)}?puzzle=daily`} data-solved={solved}>
      <Icon name={solved ? 'check' : 'calendar'} />
      <b>{t('catalog:daily.title')}</b>{' '}
      <small>
        {solvers.length > 0 ? solvers.map(({ name }) => name).join(', ') : t('catalog:daily.open')}
      </small>
    </Link>
  );
}
