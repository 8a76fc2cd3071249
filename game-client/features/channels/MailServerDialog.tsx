import { useState } from 'preact/hooks';
import type { MailServer } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Form } from '../../platform/ui/Form.js';
import { t, WORDS } from './shared.js';

const FIELDS = {
  host: { placeholder: 'smtp.example.org', inputMode: 'url', required: true, 'data-start': '' },
  port: { type: 'number', min: 1, max: 65535, required: true },
  user: { inputMode: 'email' },
  password: { type: 'password', autocomplete: 'new-password' },
  from: { placeholder: 'games@example.org', inputMode: 'email' },
} as const;

interface MailServerProps {
  readonly saved: MailServer | undefined;
  readonly onSaved: () => void;
  readonly onClose: () => void;
}

export function MailServerDialog({ saved, onSaved, onClose }: MailServerProps) {
  const [typed, setTyped] = useState({
    host: '',
    user: '',
    from: '',
    password: '',
    ...saved,
    port: String(saved?.port ?? 465),
  });
  const save = async () => {
    const { host, port, user, password, from } = typed;
    const body = {
      host: host.trim(),
      port: Number(port),
      user,
      password: password || undefined,
      from: from || user,
    };
    await api('POST /admin/mail', { body });
    onSaved();
    onClose();
  };
  return (
    <Dialog title={t('server.title')} onClose={onClose}>
      <Form words={WORDS} onSubmit={save}>
        <div class="mail-server">
          {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((name) => (
            <label key={name} class="field" data-name={name}>
              <span class="field-label">{t(`server.${name}`)}</span>
              <input
                dir="ltr"
                autocomplete="off"
                autocapitalize="off"
                {...FIELDS[name]}
                value={typed[name]}
                onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <p class="hint">{t(saved?.user ? 'server.kept' : 'server.hint')}</p>
        <Button appearance="primary" icon="check" label={t('server.save')} />
      </Form>
    </Dialog>
  );
}
