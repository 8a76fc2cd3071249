import { navigate } from 'wouter-preact/use-browser-location';
import { at } from '../../../engine/core/lists.js';
import { clockOf } from '../../../engine/turns/time-control.js';
import type { MatchSummary } from '../../../host/wire/index.js';
import { clockText } from '../../../scenes/turns/clock-words.js';
import { api } from '../../platform/net/api.js';
import { refreshAll } from '../../platform/net/live.js';
import { matchPath } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { notifyError } from '../../platform/ui/notify.js';
import { loadWords, t, wordsIn } from '../../platform/words/words.js';
import { oddsText } from '../../shell/table-screen/wording.js';
import type { Group } from './groups.js';

interface RowProps {
  readonly match: MatchSummary;
  readonly names: readonly string[];
}

const send = (request: Promise<unknown>, then?: () => void) =>
  void request.finally(refreshAll).then(then, notifyError);

/** The clock and the odds, and only with them the way to accept. */
function InvitationAnswer({ match, names }: RowProps) {
  const { id, game, options } = match;
  const words = useLoaded(() => loadWords(game, 'table'), [game]);
  if (words.status !== 'ready') return null;
  const own = wordsIn(game, 'table');
  const clock = clockOf(options);
  const odds = oddsText(own, options, names);
  const accept = () => send(api('POST /matches/:id/accept', { id }), () => navigate(matchPath(match)));
  return (
    <>
      {clock && <p class="match-terms">{own('invitation.clock', { clock: clockText(clock, own) })}</p>}
      {odds && <p class="match-terms">{odds}</p>}
      <div class="button-row">
        <Button appearance="primary" label={t('accept')} onClick={accept} />
        <Button label={t('decline')} onClick={() => send(api('POST /matches/:id/decline', { id }))} />
      </div>
    </>
  );
}

/** What can be done with a match that has not begun: answer it, withdraw it, or take note that it was declined. */
export function MatchActions({ match, names, group }: RowProps & { readonly group: Group }) {
  const { id, declined } = match;
  if (group === 'invitations') return <InvitationAnswer match={match} names={names} />;
  return (
    <>
      {declined && <p class="match-terms">{t('lobby.declined', { name: at(names, declined.by) })}</p>}
      <div class="button-row">
        {group === 'declined' ? (
          <Button
            label={t('noted')}
            onClick={() => send(api('POST /matches/:id/read', { id, body: { upTo: 0 } }))}
          />
        ) : (
          <Button label={t('withdraw')} onClick={() => send(api('POST /matches/:id/cancel', { id }))} />
        )}
      </div>
    </>
  );
}
