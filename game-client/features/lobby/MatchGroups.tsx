import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { MatchList, MatchSummary } from '../../../host/wire/index.js';
import { HISTORY } from '../../platform/routes.js';
import { currentUser, isGuest } from '../../platform/session/session.js';
import { useAnswer, type Live } from '../../platform/sync/query.js';
import { useFormerMembers } from '../../platform/sync/roster.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { t } from '../../platform/words/words.js';
import { GROUPS, groupOf, type Group } from './groups.js';
import { MatchRow } from './MatchRow.js';

const FINISHED_AT_FIRST = 6;

export const OWN_MATCHES: Live<MatchList> = {
  pollMs: 10_000,
  isDue: () => false,
  isOutdatedBy: ({ players }) => players.some(({ id }) => id === currentUser().id),
};

interface MatchGroupProps {
  readonly group: Group;
  readonly matches: readonly MatchSummary[];
  readonly former: readonly string[];
}

function MatchGroup({ group, matches, former }: MatchGroupProps) {
  const [limit, setLimit] = useState(group === 'finished' ? FINISHED_AT_FIRST : Infinity);
  if (matches.length === 0) return null;
  const shown = matches.filter(({ unread }, place) => place < limit || unread);
  return (
    <div class="match-group" data-group={group}>
      <h3>{t(`lobby.groups.${group}`)}</h3>
      <ul>
        {shown.map((match) => (
          <MatchRow key={match.id} match={match} group={group} former={former} />
        ))}
      </ul>
      {matches.length > shown.length && (
        <Button
          appearance="quiet"
          icon="down"
          label={t('lobby.showAll')}
          onClick={() => setLimit(Infinity)}
        />
      )}
    </div>
  );
}

export function MatchGroups() {
  const list = useAnswer('GET /matches', { live: OWN_MATCHES });
  const matches = list.value && [...list.value.matches, ...(list.value.declined ?? [])];
  const former = useFormerMembers(matches?.flatMap(({ players }) => players) ?? []);
  const userId = currentUser().id;
  return (
    <section class="lobby-section" id="matches" tabIndex={-1}>
      <h2>{t('tabs.matches')}</h2>
      {!isGuest() && (
        <Link class="button history-link" href={HISTORY}>
          <Icon name="clock" />
          {t('tabs.history')}
        </Link>
      )}
      {!matches && <Unread of={list} />}
      {matches?.length === 0 && <p class="empty">{t('lobby.noMatches')}</p>}
      {GROUPS.map((group) => (
        <MatchGroup
          key={group}
          group={group}
          former={former}
          matches={matches?.filter((match) => groupOf(match, userId) === group) ?? []}
        />
      ))}
    </section>
  );
}
