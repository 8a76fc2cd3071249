import './daily-line.css';
import { Link } from 'wouter-preact';
import type { Person } from '../../../host/wire/index.js';
import { gamePath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from '../../platform/words/words.js';
import { dailyOf, useDaily } from './daily.js';

interface DailyLinkProps {
  readonly href: string;
  readonly title: string;
  /** Said while nobody has done it. */
  readonly open: string;
  readonly done: readonly Person[];
}

export function DailyLink({ href, title, open, done }: DailyLinkProps) {
  const solved = done.some(({ id }) => id === currentUser().id);
  return (
    <Link class="daily-line" href={href} data-solved={solved}>
      <Icon name={solved ? 'check' : 'calendar'} />
      <b>{title}</b> <small>{done.length > 0 ? done.map(({ name }) => name).join(', ') : open}</small>
    </Link>
  );
}

/** On a puzzle's lobby card: the way to today's puzzle, and who has solved it. */
export function DailyLine({ game }: { game: string }) {
  useDaily();
  return (
    <DailyLink
      href={`${gamePath(game)}?puzzle=daily`}
      title={t('catalog:daily.title')}
      open={t('catalog:daily.open')}
      done={dailyOf(game)?.solvers ?? []}
    />
  );
}
