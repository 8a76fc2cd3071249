import { useState } from 'preact/hooks';
import type { HouseholdMember, MemberChange } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { currentUser } from '../../platform/session/session.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Confirm, Dialog } from '../../platform/ui/Dialog.js';
import { Form } from '../../platform/ui/Form.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { TextField } from '../../platform/ui/TextField.js';
import { MAX_NAME, notifyRefusal, t, WORDS } from '../../shell/account/household.js';
import { PinDialog } from '../../shell/account/PinDialog.js';
import { LanguageChoice } from '../../shell/chrome/LanguageChoice.js';

const AvatarPicker = lazyPart(
  async () => (await import('../../shell/account/AvatarPicker.js')).AvatarPicker,
  'avatars',
);

const ROLES = ['child', 'member', 'admin'] as const;

interface MemberDialogProps {
  readonly member: HouseholdMember;
  readonly reload: () => void;
  readonly onClose: () => void;
}

export function MemberDialog({ member, reload, onClose }: MemberDialogProps) {
  // Only what was touched is sent, so a change made elsewhere meanwhile stands.
  const [change, setChange] = useState<MemberChange>({});
  const [open, setOpen] = useState<'pin' | 'remove' | null>(null);
  const { name, role, child, lang } = { ...member, ...change };
  const edit = (more: MemberChange) => setChange((earlier) => ({ ...earlier, ...more }));
  const finish = () => {
    if (member.id === currentUser().id) return location.reload();
    reload();
    onClose();
  };
  const footer = (
    <>
      <Button
        icon="lock"
        label={t(member.hasPin ? 'pin.change' : 'pin.set')}
        onClick={() => setOpen('pin')}
      />
      <Button label={t('members.remove.button')} onClick={() => setOpen('remove')} />
    </>
  );
  return (
    <Dialog title={member.name} onClose={onClose} footer={footer}>
      <AvatarPicker member={member} />
      <Form
        words={WORDS}
        onSubmit={() => api('PATCH /api/household/members/:id', { id: member.id, body: change }).then(finish)}
      >
        <TextField
          label={t('members.name')}
          value={name}
          max={MAX_NAME}
          onChange={(name) => edit({ name })}
        />
        <Choice
          label={t('members.role')}
          options={ROLES.map((id) => ({ id, label: t(`members.roles.${id}`) }))}
          value={child ? 'child' : role}
          onChange={(id) => edit({ role: id === 'child' ? 'member' : id, child: id === 'child' })}
        />
        <LanguageChoice value={lang} onChange={(lang) => edit({ lang })} />
        <Button appearance="primary" start label={t('members.save')} disabled={!name.trim()} />
      </Form>
      {open === 'pin' && <PinDialog member={member} onSaved={reload} onClose={() => setOpen(null)} />}
      {open === 'remove' && (
        <Confirm
          title={t('members.remove.title', { name: member.name })}
          text={t('members.remove.text')}
          confirm={t('members.remove.button')}
          onConfirm={() =>
            void api('DELETE /api/household/members/:id', { id: member.id }).then(finish, notifyRefusal)
          }
          onClose={() => setOpen(null)}
        />
      )}
    </Dialog>
  );
}
