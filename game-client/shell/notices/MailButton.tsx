import { useState } from 'preact/hooks';
import type { MailSettings } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { notify, notifyError } from '../../platform/ui/notify.js';
import { wordsIn } from '../../platform/words/words.js';

const t = (key: string) => wordsIn('notices')(`letters.${key}`);

function MailDialog({ saved, onClose }: { saved: MailSettings; onClose: () => void }) {
  const [settings, setSettings] = useState(saved);
  const save = () =>
    void api('POST /api/household/mail', { body: settings }).then(onClose, (error: unknown) =>
      notify(explain(error, 'notices')),
    );
  const footer = <Button appearance="primary" icon="check" label={t('save')} onClick={save} />;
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

/** Opens the member's own address, where the host sends mail. */
export function MailButton({ label = t('title') }: { label?: string }) {
  const [saved, setSaved] = useState<MailSettings | null>(null);
  return (
    <>
      <Button
        icon="send"
        label={label}
        onClick={() => void api('GET /api/household/mail').then(setSaved, notifyError)}
      />
      {saved && <MailDialog saved={saved} onClose={() => setSaved(null)} />}
    </>
  );
}
