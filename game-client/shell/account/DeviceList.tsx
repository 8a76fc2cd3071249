import { useState } from 'preact/hooks';
import type { Device, Devices } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Unread } from '../../platform/ui/Notice.js';
import { Icon } from '../../platform/ui/Icon.js';
import { timeAgo } from '../../platform/words/format.js';
import { doorPath, notifyRefusal, startAfresh, t } from './household.js';
import { Entry } from './Entry.js';

function iconOf({ kind, form }: Device) {
  if (kind === 'tv' || form === 'tv') return 'tv';
  return form === 'mobile' || form === 'tablet' ? 'phone' : 'laptop';
}

const nameOf = ({ kind, system, browser }: Device): string =>
  [kind === 'tv' ? t('devices.tv') : system, browser].filter(Boolean).join(' · ') || t('devices.unknown');

function DeviceEntry({ device, path, reload }: { device: Device; path: string; reload: () => void }) {
  const [asking, setAsking] = useState(false);
  const signOut = () =>
    void api
      .delete(`${path}/${device.id}`)
      .then(() => (device.current ? startAfresh() : reload()), notifyRefusal);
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

/** The devices at `path`, each with its way out. By default, everyone's. */
export function DeviceList({ path = doorPath('/devices') }: { path?: string }) {
  const list = useAnswer<Devices>(path);
  return (
    <>
      <Unread of={list} />
      {list.value && (
        <ul class="entries">
          {list.value.devices.map((device) => (
            <DeviceEntry key={device.id} device={device} path={path} reload={list.reload} />
          ))}
        </ul>
      )}
    </>
  );
}
