import { useState } from 'preact/hooks';
import type { MailSettings } from '../../host/wire/index.js';
import { api } from '../net/api.js';
import { explain } from '../net/errors.js';
import { Button } from '../ui/Button.js';
import { Choice } from '../ui/Choice.js';
import { Dialog } from '../ui/Dialog.js';
import { notify, notifyError } from '../ui/notify.js';
import { wordsIn } from '../words/words.js';

const PATH = '/api/household/mail';
const t = wordsIn('mail');

function MailDialog({ saved, onClose }: { saved: MailSettings; onClose: () => void }) {
  const [settings, setSettings] = useState(saved);
  const save = () =>
    void api.post(PATH, settings).then(onClose, (error: unknown) => notify(explain(error, 'mail')));
  const footer = <Button look="primary" icon="check" label={t('save')} onClick={save} />;
  return (
    <Dialog title={t('title')} onClose={onClose} footer={footer}>
      <p>{t('text')}</p>
      <label class="field">
        <span class="field-label">{t('address')}</span>
        <input
          inputMode="email"
          autocomplete="email"
          autocapitalize="off"
          dir="ltr"
          value={settings.address}
          onInput={({ currentTarget }) => setSettings({ ...settings, address: currentTarget.value })}
          onKeyDown={({ key }) => key === 'Enter' && save()}
        />
      </label>
      <Choice
        label={t('sending')}
        options={['on', 'off'].map((id) => ({ id, label: t(id) }))}
        value={settings.enabled ? 'on' : 'off'}
        onChange={(id) => setSettings({ ...settings, enabled: id === 'on' })}
      />
    </Dialog>
  );
}

/** The entry of the person's menu, where the host sends mail. */
export function MailButton() {
  const [saved, setSaved] = useState<MailSettings | null>(null);
  return (
    <>
      <Button
        icon="send"
        label={t('title')}
        onClick={() => void api.get<MailSettings>(PATH).then(setSaved, notifyError)}
      />
      {saved && <MailDialog saved={saved} onClose={() => setSaved(null)} />}
    </>
  );
}
