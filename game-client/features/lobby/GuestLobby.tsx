import { matchPath } from '../../platform/routes.js';
import { currentUser, me } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { gameName, t } from '../../platform/words/words.js';
import { DroppedNotice } from '../../shell/chrome/outbox-notices.js';
import { Page } from '../../shell/chrome/Page.js';
import { groupOf } from './groups.js';
import { OWN_MATCHES } from './MatchGroups.js';
import { MatchRow } from './MatchRow.js';
import './lobby.css';

/** All that a guest has: one match, and the way to any other whose link this browser has opened. */
export function GuestLobby() {
  const { id, name } = currentUser();
  const matches = useAnswer('GET /matches', { live: OWN_MATCHES }).value?.matches;
  const match = matches?.[0];
  const inviter = match?.players.find((player) => player.id !== id);
  return (
    <Page>
      <section class="horizon greeting">
        <h1>{t('lobby.hello', { name })}</h1>
        {inviter && <p>{t('household:guest.of', { name: inviter.name })}</p>}
      </section>
      <DroppedNotice />
      {match && (
        <section class="match-group">
          <h3>{t(`lobby.groups.${groupOf(match, id)}`)}</h3>
          <ul>
            <MatchRow match={match} group={groupOf(match, id)} former={[]} />
          </ul>
        </section>
      )}
      {matches && (
        <p class={match ? 'hint' : 'empty'}>{t(`household:guest.${match ? 'comeBack' : 'over'}`)}</p>
      )}
      <div class="button-row">
        {me().otherMatches?.map((other) => (
          // A whole new page, since each link makes its holder another guest.
          <a key={other.id} class="button" href={matchPath(other)}>
            {t('household:guest.other', { name: other.from, game: gameName(other.game) })}
          </a>
        ))}
      </div>
    </Page>
  );
}
