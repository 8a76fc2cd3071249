import { Link } from 'wouter-preact';
import { outcomeOf } from '../../../engine/turns/seats.js';
import type { ListedMatch, MatchSummary } from '../../../host/wire/index.js';
import { matchPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { playerLabel } from '../../platform/sync/roster.js';
import { UnreadMark } from '../../platform/ui/Badge.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { formatSpan, timeAgo } from '../../platform/words/format.js';
import { gameName, hasWords, t } from '../../platform/words/words.js';
import { lineUp } from '../../shell/table/line-up.js';
import { playerNames } from '../../shell/table/names.js';
import { RowPicture } from '../../shell/table/RowPicture.js';
import type { Group } from './groups.js';

const MatchActions = lazyPart(async () => (await import('./MatchActions.js')).MatchActions);

/** A game may word its own score in the catalog, with its options at hand. */
function scoreText(
  { game, options, scoreSense, status }: MatchSummary,
  scores: object | null,
): string | null {
  if (!scores || status === 'invited' || status === 'declined') return null;
  const own = `catalog:${game}.score`;
  return t(hasWords(own) ? own : `lobby.score.${scoreSense}`, { ...options, ...scores });
}

interface MatchRowProps {
  readonly match: ListedMatch;
  readonly group: Group;
  /** The ids of those who have left the family. */
  readonly former: readonly string[];
}

export function MatchRow({ match, group, former }: MatchRowProps) {
  const seat = match.players.findIndex(({ id }) => id === currentUser().id);
  const names = playerNames(match.players, (player) => playerLabel(player, former));
  const { across, opponents, partners, scores } = lineUp(match, names, seat);
  const outcome = match.ranks && outcomeOf(match.ranks, seat, match.finishReason);
  const hasActions =
    group === 'sent' ? match.createdBy === currentUser().id : group === 'invitations' || group === 'declined';
  return (
    <li class="match-row">
      <Link href={matchPath(match)}>
        <RowPicture game={match.game} opponent={match.players[across]} />
        <span class="match-words">
          <b>
            <bdi>{opponents}</bdi>
          </b>
          <span>
            {[gameName(match.game), partners, scoreText(match, scores)].filter(Boolean).join(' · ')}
          </span>
          <small>
            {match.minutesLeft
              ? t('lobby.timeLeft', { time: formatSpan(match.minutesLeft * 60_000) })
              : timeAgo(match.updatedAt)}
          </small>
        </span>
        {group !== 'declined' && <UnreadMark count={match.unread} />}
        {outcome && <span class={`tag ${outcome}`}>{t(`lobby.outcome.${outcome}`)}</span>}
        {group === 'yourMove' && (
          <span class="tag due">{t(match.active.includes(seat) ? 'lobby.play' : 'lobby.answer')}</span>
        )}
      </Link>
      {hasActions && <MatchActions match={match} names={names} group={group} />}
    </li>
  );
}
