import { useState } from 'preact/hooks';
import type { HouseholdMember, HouseholdMembers, NewMember } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Form } from '../../platform/ui/Form.js';
import { Unread } from '../../platform/ui/Notice.js';
import { TextField } from '../../platform/ui/TextField.js';
import { language } from '../../platform/words/words.js';
import { Entry } from '../../shell/account/Entry.js';
import { MAX_NAME, notifyRefusal, t, WORDS } from '../../shell/account/household.js';
import { JoinLinkDialog, newJoinLink, type Handover } from '../../shell/account/JoinLinkDialog.js';
import { LanguageChoice } from '../../shell/chrome/LanguageChoice.js';
import { MemberDialog } from './MemberDialog.js';

function NewMemberForm({ onAdded }: { onAdded: (added: NewMember) => void }) {
  const [name, setName] = useState('');
  const [lang, setLang] = useState(language.value);
  const submit = async () => {
    onAdded(await api('POST /api/household/members', { body: { name, lang } }));
    setName('');
  };
  return (
    <div class="admin-card">
      <h2>{t('members.add')}</h2>
      <p class="hint">{t('members.addText')}</p>
      <Form words={WORDS} onSubmit={submit}>
        <div class="form-row">
          <TextField label={t('members.name')} value={name} max={MAX_NAME} onChange={setName} />
          <LanguageChoice value={lang} onChange={setLang} />
          <Button appearance="primary" icon="plus" label={t('members.addButton')} disabled={!name.trim()} />
        </div>
      </Form>
    </div>
  );
}

const factsOf = ({ role, child, devices, hasPin }: HouseholdMember) => [
  role === 'admin' && t('members.roles.admin'),
  child && t('members.roles.child'),
  devices ? t('members.devices', { count: devices }) : t('members.notJoined'),
  hasPin && t('pin.label'),
];

function Members({ members, reload }: HouseholdMembers & { reload: () => void }) {
  const [handover, setHandover] = useState<Handover | null>(null);
  const [editedId, setEditedId] = useState<string | null>(null);
  const edited = members.find(({ id }) => id === editedId);
  const close = () => {
    setHandover(null);
    reload();
  };
  const added = (member: NewMember) => {
    setHandover(member);
    reload();
  };
  return (
    <>
      <NewMemberForm onAdded={added} />
      <ul class="entries">
        {members.map((member) => (
          <Entry key={member.id} picture={<Avatar {...member} />} name={member.name} facts={factsOf(member)}>
            <Button
              icon="qr"
              label={t('members.link')}
              onClick={() => void newJoinLink(member).then(setHandover, notifyRefusal)}
            />
            <Button
              appearance="icon"
              icon="edit"
              label={t('members.edit')}
              onClick={() => setEditedId(member.id)}
            />
          </Entry>
        ))}
      </ul>
      {edited && <MemberDialog member={edited} reload={reload} onClose={() => setEditedId(null)} />}
      {handover && <JoinLinkDialog {...handover} onClose={close} />}
    </>
  );
}

export function MembersSection() {
  const list = useAnswer('GET /api/household/members');
  return (
    <>
      <Unread of={list} />
      {list.value && <Members members={list.value.members} reload={list.reload} />}
    </>
  );
}
