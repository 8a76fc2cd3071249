import { api, type Question as Asked } from '../../platform/net/api.js';
import { session } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { t } from './household.js';
import { PinPad } from './PinPad.js';

/** What the host wants settled before it takes a request: the player's PIN, or a warning heeded. */
export function Question({ reason, answer, onClose }: Asked & { onClose: () => void }) {
  if (reason === 'last-admin-device') {
    // It follows another confirmation, so the safe answer lies where a second tap would land.
    const footer = (
      <>
        <Button label={t('lastDevice.confirm')} onClick={() => answer(true)} />
        <Button appearance="primary" start label={t('cancel')} onClick={onClose} />
      </>
    );
    return (
      <Dialog title={t('lastDevice.title')} onClose={onClose} footer={footer}>
        <p>{t('lastDevice.text')}</p>
      </Dialog>
    );
  }
  const confirm = (pin: string) =>
    api('POST /api/household/device/confirm', { body: { pin } }).then(() => answer(true));
  const title = session.value ? t('pin.ask', { name: session.value.user.name }) : t('pin.askAdmin');
  return (
    <Dialog title={title} onClose={onClose} class="pin-dialog">
      {session.value && <Avatar {...session.value.user} />}
      <p class="hint">{t('pin.why')}</p>
      <PinPad onSubmit={confirm} />
    </Dialog>
  );
}
