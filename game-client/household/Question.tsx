import { api, type Question as Asked } from '../net/api.js';
import { session } from '../app/session.js';
import { Confirm, Dialog } from '../ui/Dialog.js';
import { doorPath, t } from './door.js';
import { PinPad } from './PinPad.js';

/** What the host wants settled before it takes a request: the player's PIN, or a warning heeded. */
export function Question({ reason, answer, onClose }: Asked & { onClose: () => void }) {
  if (reason === 'last-admin-device') {
    return (
      <Confirm
        title={t('lastDevice.title')}
        text={t('lastDevice.text')}
        confirm={t('lastDevice.confirm')}
        onConfirm={() => answer(true)}
        // A confirmation closes first, and its answer must be the one that counts.
        onClose={() => queueMicrotask(onClose)}
      />
    );
  }
  const confirm = (pin: string) => api.post(doorPath('/device/confirm'), { pin }).then(() => answer(true));
  return (
    <Dialog
      title={session.value ? t('pin.ask', { name: session.value.user.name }) : t('pin.askAdmin')}
      onClose={onClose}
      class="pin-dialog"
    >
      <p class="hint">{t('pin.why')}</p>
      <PinPad onSubmit={confirm} />
    </Dialog>
  );
}
