import { useState } from 'preact/hooks';
import { api } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { me } from '../../platform/session/session.js';
import { deviceKey, readText, writeText } from '../../platform/storage/storage.js';
import { Button } from '../../platform/ui/Button.js';
import { notify } from '../../platform/ui/notify.js';
import { isInstalledOnIphone } from '../../shell/notices/push.js';
import { t, WORDS } from './shared.js';
import { storedHere } from './stored.js';

const STAYS = deviceKey('stays-at');

export function MoveDeviceButton() {
  const [isBusy, setBusy] = useState(false);
  // It would open the new address in a sheet, and the sign-in would stay behind in that.
  if (isInstalledOnIphone()) return <p class="hint">{t('move.installed')}</p>;
  const move = () => {
    setBusy(true);
    void api('POST /api/household/move', { body: { stored: storedHere() } })
      .then(
        ({ url }) => location.assign(url),
        (error: unknown) => notify(explain(error, WORDS)),
      )
      .finally(() => setBusy(false));
  };
  return <Button appearance="primary" icon="forward" disabled={isBusy} label={t('move.go')} onClick={move} />;
}

/** In the lobby of a device that is signed in at another address than `APP_URL`. */
export function MoveBanner() {
  const { appUrl = '' } = me();
  const [declined, setDeclined] = useState(readText(STAYS));
  if (declined === appUrl) return null;
  const stay = () => {
    writeText(STAYS, appUrl);
    setDeclined(appUrl);
  };
  return (
    <section class="callout">
      <p>
        <b>{t('move.title')}</b> {t('move.text', { address: new URL(appUrl).host })}
      </p>
      <div class="button-row">
        <MoveDeviceButton />
        <Button label={t('move.stay')} onClick={stay} />
      </div>
    </section>
  );
}
