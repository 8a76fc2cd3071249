import { useEffect, useState } from 'preact/hooks';
import type { TvCode } from '../../../host/wire/index.js';
import { api, ApiError } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Warning } from '../../platform/ui/Form.js';
import { QrCode } from '../../platform/ui/QrCode.js';
import { startAfresh, t, WORDS } from './household.js';
import './household.css';

const ASK_EVERY_MS = 1500;

/** Asks until the code is approved, and calls `onOver` if it never will be. Gives the way to stop. */
function awaitApproval({ token }: TvCode, onOver: () => void): () => void {
  let stopped = false;
  const ask = async () => {
    if (stopped) return;
    try {
      if ((await api('POST /api/household/codes/claim', { body: { token } })).approved) return startAfresh();
    } catch (error) {
      if (!(error instanceof ApiError && error.isPassing)) return stopped ? undefined : onOver();
    }
    setTimeout(() => void ask(), ASK_EVERY_MS);
  };
  void ask();
  return () => (stopped = true);
}

/** The code that a TV shows, replaced by a new one when its five minutes are up. */
export function TvCodeCard() {
  const [round, setRound] = useState(0);
  const shown = useLoaded(() => api('POST /api/household/codes'), [round]);
  useEffect(
    () => (shown.status === 'ready' ? awaitApproval(shown.value, () => setRound(round + 1)) : undefined),
    [shown],
  );
  if (shown.status === 'loading') return <div class="tv-code" />;
  if (shown.status === 'failed') {
    return (
      <>
        <Warning text={explain(shown.error, WORDS)} />
        <Button icon="restart" label={t('failure.retry')} onClick={shown.reload} />
      </>
    );
  }
  const { code, url } = shown.value;
  return (
    <div class="tv-code">
      <QrCode url={url} label={t('link.qr')} />
      <output dir="ltr">{`${code.slice(0, 3)} ${code.slice(3)}`}</output>
      <p>{t('tv.show')}</p>
    </div>
  );
}
