import { useState } from 'preact/hooks';
import { currentUser } from '../app/session.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Dialog.js';
import { notifyRefusal, signOut, t } from './door.js';
import { JoinLinkDialog, newJoinLink, type Handover } from './JoinLinkDialog.js';

/** The entries of the person's menu that only a household has. */
export function AccountMenu() {
  const [open, setOpen] = useState<Handover | 'signOut' | null>(null);
  const close = () => setOpen(null);
  const addDevice = () => void newJoinLink(currentUser()).then(setOpen, notifyRefusal);
  return (
    <>
      <Button icon="phone" label={t('account.nextDevice')} onClick={addDevice} />
      <Button icon="exit" label={t('signOut.button')} onClick={() => setOpen('signOut')} />
      {typeof open === 'object' && open && <JoinLinkDialog {...open} onClose={close} />}
      {open === 'signOut' && (
        <Confirm
          title={t('signOut.title')}
          text={t('signOut.text')}
          confirm={t('signOut.button')}
          onConfirm={() => void signOut().catch(notifyRefusal)}
          onClose={close}
        />
      )}
    </>
  );
}
