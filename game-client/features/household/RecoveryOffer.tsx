import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { api, RESTORING_TIMEOUT_MS } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Warning } from '../../platform/ui/Form.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { loadWords } from '../../platform/words/words.js';
import { CopyList } from '../upkeep/CopyList.js';
import { t } from '../upkeep/shared.js';
import { SignInLayout } from './SignInLayout.js';

async function fetchOffer(token: string) {
  const { copies } = await api('POST /api/household/copies', { body: { token } });
  if (copies.length > 0) await loadWords('upkeep');
  return copies;
}

/** Comes before the set-up form, `children`, where the host has found backups beside an empty database. */
export function RecoveryOffer({ token, children }: { token: string; children: ComponentChildren }) {
  const offer = useLoaded(() => fetchOffer(token), [token]);
  const [declined, setDeclined] = useState(false);
  const [{ busy, failure }, setProgress] = useState({ busy: false, failure: '' });
  if (offer.status === 'loading') return <Spinner />;
  if (offer.status === 'failed') return <Failure error={offer.error} retry={offer.reload} />;
  if (declined || offer.value.length === 0) return <>{children}</>;
  const recover = (copy: string) => {
    setProgress({ busy: true, failure: '' });
    api('POST /api/household/recover', { body: { token, copy }, timeoutMs: RESTORING_TIMEOUT_MS }).then(
      ({ path }) => location.replace(path),
      (error: unknown) => setProgress({ busy: false, failure: explain(error, 'upkeep') }),
    );
  };
  return (
    <SignInLayout title={t('recovery.title')}>
      <p role="status">{t(busy ? 'backup.working' : 'recovery.text')}</p>
      {failure && <Warning text={failure} />}
      <CopyList copies={offer.value}>
        {(copy) => (
          <Button
            label={t('recovery.restore')}
            appearance={copy === offer.value[0] ? 'primary' : undefined}
            start={copy === offer.value[0]}
            disabled={busy}
            onClick={() => recover(copy.id)}
          />
        )}
      </CopyList>
      <Button
        appearance="quiet"
        label={t('recovery.anew')}
        disabled={busy}
        onClick={() => setDeclined(true)}
      />
    </SignInLayout>
  );
}
