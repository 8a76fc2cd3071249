import { api, ApiError } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { LOBBY } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Notice, Spinner } from '../../platform/ui/Notice.js';
import { fetchThisDevice, startAfresh } from '../../shell/account/household.js';
import { t, WORDS } from './shared.js';
import { takeStored } from './stored.js';

const body = { ticket: location.hash.slice(1) };
let hasBegun = false;

async function arrive(): Promise<void> {
  history.replaceState(null, '', location.pathname);
  // First, since a page that came from a cache brought no CSRF cookie with it.
  const isSignedIn = (await fetchThisDevice()).members.length > 0;
  if (!isSignedIn && !hasBegun) {
    const { stored, members } = await api('POST /api/household/move/begin', { body });
    takeStored(stored, members);
    hasBegun = true;
  }
  if (!isSignedIn) await api('POST /api/household/move/finish', { body });
  startAfresh();
}

/** Where a device comes in at the new address. Until this has worked, it is still signed in at the old one. */
export function ArrivalPage() {
  const arrival = useLoaded(arrive, []);
  if (arrival.status !== 'failed') return <Spinner />;
  const { error, reload } = arrival;
  return (
    <Notice title={t('move.failed')} text={explain(error, WORDS)}>
      {error instanceof ApiError && error.isPassing ? (
        <Button appearance="primary" icon="restart" start label={t('failure.retry')} onClick={reload} />
      ) : (
        history.length > 1 && (
          <Button appearance="primary" icon="back" start label={t('back')} onClick={() => history.back()} />
        )
      )}
      <a class="button" href={LOBBY}>
        {t('allGames')}
      </a>
    </Notice>
  );
}
