import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { api, ApiError } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { ADMIN } from '../../platform/routes.js';
import { currentUser, me } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Warning } from '../../platform/ui/Form.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { wordsIn } from '../../platform/words/words.js';
import { MailButton } from './MailButton.js';
import { isOn, obstacle, turnOff, turnOn, type Obstacle } from './push.js';
import { QuietHoursFields } from './QuietHoursFields.js';
import './notices.css';

const t = wordsIn('notices');

function WhyNot({ reason, onClose }: { reason: Obstacle; onClose: () => void }) {
  return (
    <>
      <Warning text={t(`cannot.${reason}.why`)} />
      {reason === 'http' && currentUser().role === 'admin' ? (
        <Link class="button" href={`${ADMIN}#address`} onClick={onClose}>
          <Icon name="sliders" />
          {t('cannot.http.admin')}
        </Link>
      ) : (
        <p>{t(`cannot.${reason}.step`)}</p>
      )}
    </>
  );
}

/** Whether this device gets the member's notices, and when none should come. */
export function NoticesDialog({ onClose }: { onClose: () => void }) {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: string }>({});
  const [reason, on] = [obstacle(), isOn()];
  // Turning them on gives a member quiet hours, if they had none.
  const quiet = useLoaded(() => api('GET /quiet-hours'), [on]);
  const toggle = () => {
    setState({ isBusy: true });
    (on ? turnOff() : turnOn()).then(
      () => setState({}),
      (error: unknown) =>
        setState({ failure: error instanceof ApiError ? explain(error, 'notices') : t('failed') }),
    );
  };
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>{t('text')}</p>
      {reason ? (
        <WhyNot reason={reason} onClose={onClose} />
      ) : (
        <div class="notices-switch" data-on={on}>
          <Icon name={on ? 'check' : 'bell'} />
          <b role="status">{t(state.isBusy ? 'busy' : on ? 'isOn' : 'isOff')}</b>
          <Button
            start
            appearance={on ? undefined : 'primary'}
            disabled={state.isBusy}
            label={t(on ? 'turnOff' : 'turnOn')}
            onClick={toggle}
          />
        </div>
      )}
      {state.failure && <Warning text={state.failure} />}
      <Unread of={quiet} />
      {quiet.value && (on || me().mail || quiet.value.hours) && (
        <QuietHoursFields saved={quiet.value.hours} />
      )}
      {me().mail && <MailButton />}
    </Dialog>
  );
}

/** The entry of the person's menu. */
export function NoticesButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="bell" label={t('title')} onClick={() => setOpen(true)} />
      {isOpen && <NoticesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
