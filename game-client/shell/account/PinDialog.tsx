import type { ComponentChildren } from 'preact';
import type { Person } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { notify } from '../../platform/ui/notify.js';
import { notifyRefusal, t } from './household.js';
import { PinPad } from './PinPad.js';

interface NewPinProps {
  readonly name: string;
  readonly footer?: ComponentChildren;
  readonly onSubmit: (pin: string) => Promise<unknown>;
  readonly onClose: () => void;
}

interface PinDialogProps {
  readonly member: Person & { hasPin: boolean };
  readonly onSaved: () => void;
  readonly onClose: () => void;
}

/** Asks for a new PIN, and leaves it to `onSubmit` to store it. */
export function NewPinDialog({ name, footer, onSubmit, onClose }: NewPinProps) {
  return (
    <Dialog title={t('pin.new', { name })} onClose={onClose} footer={footer} class="pin-dialog">
      <p class="hint">{t('pin.text')}</p>
      <PinPad isNew onSubmit={onSubmit} />
    </Dialog>
  );
}

export function PinDialog({ member, onSaved, onClose }: PinDialogProps) {
  const save = async (pin: string | null) => {
    await api('POST /api/household/members/:id/pin', { id: member.id, body: { pin } });
    onClose();
    onSaved();
    notify(t(pin ? 'pin.saved' : 'pin.cleared'));
  };
  const footer = member.hasPin && (
    <Button label={t('pin.clear')} onClick={() => void save(null).catch(notifyRefusal)} />
  );
  return <NewPinDialog name={member.name} footer={footer} onSubmit={save} onClose={onClose} />;
}
