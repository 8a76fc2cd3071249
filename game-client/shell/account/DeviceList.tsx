import { useState } from 'preact/hooks';
import type { Device } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { timeAgo } from '../../platform/words/format.js';
import { Entry } from './Entry.js';
import { notifyRefusal, startAfresh, t } from './household.js';

function iconOf({ kind, form }: Device) {
  if (kind === 'tv' || form === 'tv') return 'tv';
  return form === 'mobile' || form === 'tablet' ? 'phone' : 'laptop';
}

const nameOf = ({ kind, system, browser }: Device): string =>
  [kind === 'tv' ? t('devices.tv') : system, browser].filter(Boolean).join(' · ') || t('devices.unknown');

interface EntryProps {
  readonly device: Device;
  readonly memberId: string | undefined;
  readonly reload: () => void;
}

const signOutOf = (device: string, memberId: string | undefined) =>
  memberId
    ? api('DELETE /api/household/members/:id/devices/:device', { id: memberId, device })
    : api('DELETE /api/household/devices/:device', { device });

function DeviceEntry({ device, memberId, reload }: EntryProps) {
  const [asking, setAsking] = useState(false);
  const signOut = () =>
    void signOutOf(device.id, memberId).then(
      () => (device.current ? startAfresh() : reload()),
      notifyRefusal,
    );
  const facts = [
    device.members.map(({ name }) => name).join(', '),
    device.current ? t('devices.this') : t('lastSeen', { when: timeAgo(device.lastSeenAt) }),
  ];
  return (
    <Entry picture={<Icon name={iconOf(device)} />} name={nameOf(device)} facts={facts}>
      <Button label={t('signOut')} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={device.current ? t('leave.title') : t('leave.other', { name: nameOf(device) })}
          text={t('leave.text')}
          confirm={t('signOut')}
          onConfirm={signOut}
          onClose={() => setAsking(false)}
        />
      )}
    </Entry>
  );
}

/** A member's devices, each with its way out. By default, everyone's. */
export function DeviceList({ memberId }: { memberId?: string }) {
  const name = memberId ? 'GET /api/household/members/:id/devices' : 'GET /api/household/devices';
  const list = useAnswer(name, { id: memberId ?? '' });
  return (
    <>
      <Unread of={list} />
      {list.value && (
        <ul class="entries">
          {list.value.devices.map((device) => (
            <DeviceEntry key={device.id} device={device} memberId={memberId} reload={list.reload} />
          ))}
        </ul>
      )}
    </>
  );
}
