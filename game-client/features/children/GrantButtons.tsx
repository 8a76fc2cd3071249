import { useRef } from 'preact/hooks';
import type { Child } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Button } from '../../platform/ui/Button.js';
import { notify } from '../../platform/ui/notify.js';
import { formatMinutes, notifyRefusal, t } from './words.js';

const GRANTS = [15, 30, 60];

/** More time in one tap, and a no for a child who has asked. */
export function GrantButtons({ child, onDone }: { child: Child; onDone: () => void }) {
  const { id, name, request } = child;
  const sending = useRef(false);
  const grant = async (minutes: number) => {
    if (sending.current) return;
    sending.current = true;
    try {
      await api('POST /admin/children/:id/time', { id, body: { minutes } });
      if (minutes > 0) notify(t('grant.given', { name, time: formatMinutes(minutes) }));
      onDone();
    } finally {
      sending.current = false;
    }
  };
  const give = (minutes: number) => () => void grant(minutes).catch(notifyRefusal);
  return (
    <div class="button-row grant-buttons" role="group" aria-label={t('grant.label', { name })}>
      {GRANTS.map((minutes, index) => (
        <Button
          key={minutes}
          icon="plus"
          label={formatMinutes(minutes)}
          appearance={request === 'waiting' && index === 0 ? 'primary' : undefined}
          onClick={give(minutes)}
        />
      ))}
      {request === 'waiting' && <Button appearance="quiet" label={t('grant.decline')} onClick={give(0)} />}
    </div>
  );
}
