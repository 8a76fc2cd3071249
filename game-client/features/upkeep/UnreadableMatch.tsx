import { navigate } from 'wouter-preact/use-browser-location';
import { api } from '../../platform/net/api.js';
import { LOBBY } from '../../platform/routes.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { LobbyLink, Notice, Spinner } from '../../platform/ui/Notice.js';
import { notifyError } from '../../platform/ui/notify.js';
import { t } from './shared.js';

/** In place of the table of a match that the host can no longer replay. */
export function UnreadableMatch({ id }: { id: string }) {
  const listed = useAnswer('GET /matches');
  if (listed.status === 'loading') return <Spinner />;
  const isOpen = listed.value?.matches.some((match) => match.id === id && match.status !== 'finished');
  const setAside = () =>
    void api('POST /matches/:id/cancel', { id }).then(() => navigate(LOBBY), notifyError);
  return (
    <Notice title={t('damagedMatch.title')} text={t(isOpen ? 'damagedMatch.open' : 'damagedMatch.closed')}>
      {isOpen && <Button appearance="primary" label={t('damagedMatch.setAside')} onClick={setAside} />}
      <LobbyLink />
    </Notice>
  );
}
