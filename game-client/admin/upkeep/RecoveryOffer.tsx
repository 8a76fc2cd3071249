import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { OfferedCopies, Recovered } from '../../../host/wire/index.js';
import { useLoaded } from '../../app/useLoaded.js';
import { doorPath } from '../../household/door.js';
import { Porch } from '../../household/Porch.js';
import { api } from '../../net/api.js';
import { explain } from '../../net/errors.js';
import { Button } from '../../ui/Button.js';
import { Warning } from '../../ui/Form.js';
import { Failure, Spinner } from '../../ui/Notice.js';
import { loadWords } from '../../words/words.js';
import { CopyList } from './CopyList.js';
import { t } from './shared.js';

async function fetchOffer(token: string) {
  const { copies } = await api.post<OfferedCopies>(doorPath('/copies'), { token });
  if (copies.length > 0) await loadWords('upkeep');
  return copies;
}

/** Comes before the set-up form, `children`, where the host has found backups beside an empty database. */
export function RecoveryOffer({ token, children }: { token: string; children: ComponentChildren }) {
  const offer = useLoaded(() => fetchOffer(token), [token]);
  const [declined, setDeclined] = useState(false);
  const [{ busy, failure }, setProgress] = useState({ busy: false, failure: '' });
  if (offer.status === 'loading') return <Spinner />;
  if (offer.status === 'failed') return <Failure error={offer.error} retry={offer.retry} />;
  if (declined || offer.value.length === 0) return <>{children}</>;
  const recover = (copy: string) => {
    setProgress({ busy: true, failure: '' });
    api.postResult<Recovered>(doorPath('/recover'), { token, copy }).then(
      ({ path }) => location.replace(path),
      (error: unknown) => setProgress({ busy: false, failure: explain(error, 'upkeep') }),
    );
  };
  return (
    <Porch title={t('recovery.title')}>
      <p role="status">{t(busy ? 'backup.working' : 'recovery.text')}</p>
      {failure && <Warning text={failure} />}
      <CopyList copies={offer.value}>
        {(copy) => (
          <Button
            label={t('recovery.restore')}
            look={copy === offer.value[0] ? 'primary' : undefined}
            start={copy === offer.value[0]}
            disabled={busy}
            onClick={() => recover(copy.id)}
          />
        )}
      </CopyList>
      <Button look="quiet" label={t('recovery.anew')} disabled={busy} onClick={() => setDeclined(true)} />
    </Porch>
  );
}
