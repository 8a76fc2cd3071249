import type { ListedMatch } from '../../../host/wire/index.js';
import { matchPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { waitsFor } from '../../platform/sync/waiting.js';
import { UnreadMark } from '../../platform/ui/Badge.js';
import { formatSpan } from '../../platform/words/format.js';
import { gameName, t } from '../../platform/words/words.js';
import { lineUp } from '../../shell/table/line-up.js';
import { playerNames } from '../../shell/table/names.js';
import { TodayCard } from './TodayCard.js';

function WaitingCard({ match }: { match: ListedMatch }) {
  const seat = match.players.findIndex(({ id }) => id === currentUser().id);
  const { across, opponents } = lineUp(match, playerNames(match.players), seat);
  const due = match.active.includes(seat) ? 'lobby.groups.yourMove' : 'lobby.answer';
  return (
    <TodayCard
      href={matchPath(match)}
      game={match.game}
      face={match.players[across]}
      title={opponents}
      text={gameName(match.game)}
      note={
        match.minutesLeft
          ? t('lobby.timeLeft', { time: formatSpan(match.minutesLeft * 60_000) })
          : t(match.status === 'invited' ? 'catalog:today.invited' : due)
      }
    >
      <UnreadMark count={match.unread} />
    </TodayCard>
  );
}

/** The greeting, and in it each match that waits for the member. */
export function Waiting({
  matches = [],
  isLoading,
}: {
  matches: readonly ListedMatch[] | undefined;
  isLoading: boolean;
}) {
  const { id, name } = currentUser();
  const due = matches.filter((match) => waitsFor(match, id));
  return (
    <section class="today-waiting" aria-busy={isLoading}>
      <header class="horizon greeting">
        <h1>{t('lobby.hello', { name })}</h1>
        <p>{due.length > 0 ? t('waiting', { count: due.length }) : t('lobby.whatNow')}</p>
      </header>
      {due.length > 0 && (
        <ul class="today-cards">
          {due.map((match) => (
            <li key={match.id}>
              <WaitingCard match={match} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
