import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ChannelName, Channels, ChannelState } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { fetchMe, me, session } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { Warning } from '../../platform/ui/Form.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { notify, notifyError } from '../../platform/ui/notify.js';
import { timeAgo } from '../../platform/words/format.js';
import { MailButton } from '../../shell/notices/MailButton.js';
import { NoticesDialog } from '../../shell/notices/NoticesDialog.js';
import { MailServerDialog } from './MailServerDialog.js';
import { t } from './shared.js';

interface CardProps {
  readonly channel: ChannelName;
  readonly state: ChannelState;
  readonly isOn: boolean;
  readonly children: ComponentChildren;
}

function Card({ channel, state: { last, waiting }, isOn, children }: CardProps) {
  const condition = last?.error ? 'failing' : isOn ? 'on' : 'off';
  return (
    <div class="admin-card channel">
      <header>
        <Icon name={channel === 'push' ? 'bell' : 'send'} />
        <h2>{t(`${channel}.title`)}</h2>
        <span data-condition={condition}>{t(`conditions.${condition}`)}</span>
      </header>
      {last?.error && <Warning text={t('failed', { when: timeAgo(last.at), reason: last.error })} />}
      {last && !last.error && <p class="hint">{t('sent', { when: timeAgo(last.at) })}</p>}
      {waiting > 0 && <p class="hint">{t('retrying', { number: waiting })}</p>}
      {children}
    </div>
  );
}

function TestButton({ channel, reload }: { channel: ChannelName; reload: () => void }) {
  const [isBusy, setBusy] = useState(false);
  const send = async () => {
    setBusy(true);
    const { sent, error } = await api('POST /admin/channels/test', { body: { channel }, timeoutMs: 60_000 });
    notify(error ? t('test.failed') : t(`${channel}.${sent > 0 ? 'tested' : 'nowhere'}`));
    reload();
  };
  const onClick = () =>
    void send()
      .catch(notifyError)
      .finally(() => setBusy(false));
  return <Button icon="check" disabled={isBusy} label={t('test.send')} onClick={onClick} />;
}

function Push({ push, reload }: { push: Channels['push']; reload: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    reload();
  };
  return (
    <Card channel="push" state={push} isOn={push.members.length > 0}>
      <p>{t(push.members.length > 0 ? 'push.text' : isSecureContext ? 'push.nobody' : 'push.http')}</p>
      {push.members.length > 0 && (
        <ul class="subscribers">
          {push.members.map(({ name, devices }) => (
            <li key={name}>
              <bdi>{name}</bdi> <small>{t('push.devices', { count: devices })}</small>
            </li>
          ))}
        </ul>
      )}
      <div class="button-row">
        <Button icon="phone" label={t('push.thisDevice')} onClick={() => setOpen(true)} />
        <TestButton channel="push" reload={reload} />
      </div>
      {isOpen && <NoticesDialog onClose={close} />}
    </Card>
  );
}

function Mail({ mail, reload }: { mail: Channels['mail']; reload: () => void }) {
  const [open, setOpen] = useState<'server' | 'remove' | null>(null);
  const close = () => setOpen(null);
  const { via, server } = mail;
  const isOurs = me().auth === 'household';
  const changed = () => {
    reload();
    fetchMe().then((found) => (session.value = found), notifyError);
  };
  return (
    <Card channel="mail" state={mail} isOn={via !== undefined}>
      <p>{t(`mail.${via ?? (isOurs ? 'off' : 'offAtHome')}`, { ...server })}</p>
      {isOurs && (
        <div class="button-row">
          {!via && (
            <Button
              appearance="primary"
              icon="sliders"
              label={t('mail.setUp')}
              onClick={() => setOpen('server')}
            />
          )}
          {via && <MailButton label={t('mail.myAddress')} />}
          {via && <TestButton channel="mail" reload={reload} />}
          {server && <Button icon="edit" label={t('mail.change')} onClick={() => setOpen('server')} />}
          {server && <Button icon="close" label={t('mail.remove')} onClick={() => setOpen('remove')} />}
        </div>
      )}
      {open === 'server' && <MailServerDialog saved={server} onSaved={changed} onClose={close} />}
      {open === 'remove' && (
        <Confirm
          title={t('mail.removeTitle')}
          text={t('mail.removeText')}
          confirm={t('mail.remove')}
          onConfirm={() => void api('DELETE /admin/mail').then(changed, notifyError)}
          onClose={close}
        />
      )}
    </Card>
  );
}

/** The ways in which notices reach the family. */
export function ChannelsSection() {
  const channels = useAnswer('GET /admin/channels');
  const { value, reload } = channels;
  return (
    <>
      <Unread of={channels} />
      {value && (
        <div class="channels">
          <Push push={value.push} reload={reload} />
          <Mail mail={value.mail} reload={reload} />
        </div>
      )}
    </>
  );
}
