import { Link } from 'wouter-preact';
import type { Person } from '../../../host/wire/index.js';
import { gamePath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { useQuery } from '../../platform/sync/query.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from '../../platform/words/words.js';
import { daily, dailyOf } from './daily.js';
import { isDoneHere } from './done-here.js';
import './daily-line.css';

interface DailyLinkProps {
  readonly game: string;
  readonly href: string;
  readonly title: string;
  /** Said while nobody has done it. */
  readonly open: string;
  /** Missing until the host has said. */
  readonly done: readonly Person[] | undefined;
}

export function DailyLink({ game, href, title, open, done: told }: DailyLinkProps) {
  const others = (told ?? []).filter(({ id }) => id !== currentUser().id);
  const done = isDoneHere(game, told !== undefined) ? [...others, currentUser()] : told;
  const solved = done?.some(({ id }) => id === currentUser().id) ?? false;
  const note = done && (done.length > 0 ? done.map(({ name }) => name).join(', ') : open);
  return (
    <Link class="daily-line" href={href} data-solved={solved}>
      <Icon name={solved ? 'check' : 'calendar'} />
      <b>{title}</b> <small>{note ?? '\u00a0'}</small>
    </Link>
  );
}

/** On a puzzle's lobby card: the way to today's puzzle, and who has solved it. */
export function DailyLine({ game }: { game: string }) {
  useQuery(daily);
  return (
    <DailyLink
      game={game}
      href={`${gamePath(game)}?puzzle=daily`}
      title={t('catalog:daily.title')}
      open={t('catalog:daily.open')}
      done={dailyOf(game)?.solvers}
    />
  );
}
