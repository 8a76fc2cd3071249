import { Link } from 'wouter-preact';
import { navigate } from 'wouter-preact/use-browser-location';
import { at } from '../../../engine/core/lists.js';
import { outcomeOf } from '../../../engine/turns/seats.js';
import type { MatchSummary } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { refreshAll } from '../../platform/net/live.js';
import { matchPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { playerLabel } from '../../platform/sync/roster.js';
import { waitsFor } from '../../platform/sync/waiting.js';
import { UnreadMark } from '../../platform/ui/Badge.js';
import { Button } from '../../platform/ui/Button.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { notifyError } from '../../platform/ui/notify.js';
import { timeAgo } from '../../platform/words/format.js';
import { gameName, hasWords, t } from '../../platform/words/words.js';
import { lineUp } from '../../shell/table/line-up.js';
import { playerNames } from '../../shell/table/names.js';
import { RowPicture } from '../../shell/table/RowPicture.js';

const InvitationAnswer = lazyPart(
  async () => (await import('./InvitationAnswer.js')).InvitationAnswer,
  'table',
);

export const GROUPS = ['invitations', 'declined', 'yourMove', 'theirMove', 'sent', 'finished'] as const;
export type Group = (typeof GROUPS)[number];

export function groupOf(match: MatchSummary, userId: string): Group {
  const isDue = waitsFor(match, userId);
  if (match.status === 'invited') return isDue ? 'invitations' : 'sent';
  if (match.status === 'declined') return 'declined';
  if (match.turn === null) return 'finished';
  return isDue ? 'yourMove' : 'theirMove';
}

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
  readonly match: MatchSummary;
  readonly group: Group;
  /** The ids of those who have left the family. */
  readonly former: readonly string[];
}

export function MatchRow({ match, group, former }: MatchRowProps) {
  const seat = match.players.findIndex(({ id }) => id === currentUser().id);
  const names = playerNames(match.players, (player) => playerLabel(player, former));
  const { across, opponents, partners, scores } = lineUp(match, names, seat);
  const outcome = match.ranks && outcomeOf(match.ranks, seat, match.finishReason);
  const answer = (verb: 'accept' | 'decline' | 'cancel', then?: () => void) => () =>
    void api(`POST /matches/:id/${verb}`, { id: match.id }).finally(refreshAll).then(then, notifyError);
  const dismiss = () =>
    void api('POST /matches/:id/read', { id: match.id, body: { upTo: 0 } })
      .finally(refreshAll)
      .catch(notifyError);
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
          <small>{timeAgo(match.updatedAt)}</small>
        </span>
        {group !== 'declined' && <UnreadMark count={match.unread} />}
        {outcome && <span class={`tag ${outcome}`}>{t(`lobby.outcome.${outcome}`)}</span>}
        {group === 'yourMove' && (
          <span class="tag due">{t(match.active.includes(seat) ? 'lobby.play' : 'lobby.answer')}</span>
        )}
      </Link>
      {group === 'declined' && match.declined && (
        <p class="match-terms">{t('lobby.declined', { name: at(names, match.declined.by) })}</p>
      )}
      {group === 'invitations' && (
        <InvitationAnswer match={match} names={names}>
          <div class="button-row">
            <Button
              appearance="primary"
              label={t('accept')}
              onClick={answer('accept', () => navigate(matchPath(match)))}
            />
            <Button label={t('decline')} onClick={answer('decline')} />
          </div>
        </InvitationAnswer>
      )}
      {group === 'declined' && (
        <div class="button-row">
          <Button label={t('noted')} onClick={dismiss} />
        </div>
      )}
      {group === 'sent' && match.createdBy === currentUser().id && (
        <div class="button-row">
          <Button label={t('withdraw')} onClick={answer('cancel')} />
        </div>
      )}
    </li>
  );
}
