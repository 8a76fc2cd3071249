import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { APPROVE_TV } from '../../platform/routes.js';
import { me } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm, Dialog } from '../../platform/ui/Dialog.js';
import { Unread } from '../../platform/ui/Notice.js';
import { DeviceList } from './DeviceList.js';
import { notifyRefusal, signOut, t } from './household.js';
import { JoinLinkDialog, newJoinLink, type Handover } from './JoinLinkDialog.js';
import { PinDialog } from './PinDialog.js';
import { SwitchDialog } from './SwitchDialog.js';

/** The entries of the person's menu that only a household has. They hold their places while the device is asked for. */
export function AccountMenu() {
  const answer = useAnswer('GET /api/household/device');
  const [open, setOpen] = useState<Handover | 'switch' | 'devices' | 'pin' | 'signOut' | null>(null);
  const close = () => setOpen(null);
  const { value: device, reload } = answer;
  const { user, onTv } = me();
  const members = device?.members ?? [];
  const hasPin = members.some((member) => member.id === user.id && member.hasPin);
  const addDevice = () => void newJoinLink(user).then(setOpen, notifyRefusal);
  return (
    <>
      <Unread of={answer} />
      <Button
        icon="people"
        label={t(onTv || members.length > 1 ? 'account.switch' : 'account.share')}
        disabled={!device}
        onClick={() => setOpen('switch')}
      />
      {!onTv && (
        <>
          <Button icon="phone" label={t('account.nextDevice')} onClick={addDevice} />
          <Button icon="tv" label={t('tv.menu')} onClick={() => navigate(APPROVE_TV)} />
          <Button icon="laptop" label={t('account.devices')} onClick={() => setOpen('devices')} />
          <Button
            icon="lock"
            label={t(hasPin ? 'pin.change' : 'pin.set')}
            disabled={!device}
            onClick={() => setOpen('pin')}
          />
        </>
      )}
      <Button icon="exit" label={t('signOut')} onClick={() => setOpen('signOut')} />

      {typeof open === 'object' && open && <JoinLinkDialog {...open} onClose={close} />}
      {open === 'switch' && device && <SwitchDialog device={device} reload={reload} onClose={close} />}
      {open === 'pin' && <PinDialog member={{ ...user, hasPin }} onSaved={reload} onClose={close} />}
      {open === 'devices' && (
        <Dialog title={t('account.devices')} onClose={close}>
          <DeviceList memberId={user.id} />
        </Dialog>
      )}
      {open === 'signOut' && (
        <Confirm
          title={t('leave.title')}
          text={t('leave.text')}
          confirm={t('signOut')}
          onConfirm={() => void signOut().catch(notifyRefusal)}
          onClose={close}
        />
      )}
    </>
  );
}
