import { useState } from 'preact/hooks';
import type { Person, ThisDevice } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { notifyRefusal, startAfresh, t } from './household.js';
import { PinPad } from './PinPad.js';
import './household.css';

/** The members of a shared device, to pick the one who plays. The last `player` comes back to the page they left. */
export function PlayerPicker({ members, player }: Pick<ThisDevice, 'members' | 'player'>) {
  const switchTo = async ({ id }: Person, pin?: string) => {
    await api('POST /api/household/device/switch', { body: { member: id, pin } });
    if (id === player) location.reload();
    else startAfresh();
  };
  const [asked, setAsked] = useState<Person | null>(null);
  return (
    <div class="player-picker">
      {members.map((member) => (
        <button
          key={member.id}
          type="button"
          class="button quiet"
          onClick={() => (member.hasPin ? setAsked(member) : void switchTo(member).catch(notifyRefusal))}
        >
          <Avatar {...member} />
          <bdi>{member.name}</bdi>
          {member.hasPin && <Icon name="lock" />}
        </button>
      ))}
      {asked && (
        <Dialog title={t('pin.ask', { name: asked.name })} onClose={() => setAsked(null)} class="pin-dialog">
          <Avatar {...asked} />
          <PinPad onSubmit={(pin) => switchTo(asked, pin)} />
        </Dialog>
      )}
    </div>
  );
}
