import { useState } from 'preact/hooks';
import type { ThisDevice } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { runsHousehold } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { fetchOthers } from '../../platform/sync/roster.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { notifyRefusal, startAfresh, t } from './household.js';
import { LinkField } from './LinkField.js';
import { PlayerPicker } from './PlayerPicker.js';
import { TvCodeCard } from './TvCodeCard.js';
import { useSharing } from './useSharing.js';

interface SwitchProps {
  readonly device: ThisDevice;
  readonly reload: () => void;
}

/** An admin adds anyone at a touch, which suits a child who has no device to open a link on. */
function Enrol({ device, reload }: SwitchProps) {
  const others = useLoaded(fetchOthers, []);
  const [sharing, pinDialog] = useSharing(device.player);
  const options = (others.status === 'ready' ? others.value : [])
    .filter(({ id }) => !device.members.some((member) => member.id === id))
    .map(({ id, name }) => ({ id, label: name, picture: <Avatar id={id} name={name} /> }));
  const enrol = (member: string) =>
    void sharing(() => api('POST /api/household/device/members', { body: { member } }).then(reload)).catch(
      notifyRefusal,
    );
  return (
    <>
      {options.length > 0 && (
        <Choice label={t('shared.addHere')} options={options} value={[]} onChange={enrol} />
      )}
      {pinDialog}
    </>
  );
}

export function SwitchDialog({ device, reload, onClose }: SwitchProps & { onClose: () => void }) {
  const [byCode, setByCode] = useState(false);
  const isTv = device.kind === 'tv';
  const lock = () => void api('POST /api/household/device/lock').then(() => startAfresh(), notifyRefusal);
  const footer = (isTv || device.members.length > 1) && !byCode && (
    <>
      {isTv && <Button icon="plus" label={t('shared.add')} onClick={() => setByCode(true)} />}
      <Button icon="lock" label={t('shared.lock')} onClick={lock} />
    </>
  );
  return (
    <Dialog title={t(byCode ? 'tv.title' : 'shared.title')} onClose={onClose} footer={footer}>
      {byCode ? <TvCodeCard /> : <PlayerPicker members={device.members} />}
      {runsHousehold() ? (
        <Enrol device={device} reload={reload} />
      ) : (
        !isTv && (
          <>
            <p class="hint">{t('shared.byLink')}</p>
            <LinkField />
          </>
        )
      )}
    </Dialog>
  );
}
