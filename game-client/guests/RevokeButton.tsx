import { useState } from 'preact/hooks';
import type { GuestInvite } from '../../host/wire/index.js';
import { me } from '../app/session.js';
import { notifyRefusal, t } from '../household/door.js';
import { api } from '../net/api.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Dialog.js';
import { INVITES, knownLinks } from './invites.js';

export function RevokeButton({ invite, onRevoked }: { invite: GuestInvite; onRevoked: () => void }) {
  const [asking, setAsking] = useState(false);
  const revoke = async () => {
    await api.delete(`${INVITES}/${encodeURIComponent(invite.id)}`);
    knownLinks.delete(invite.matchId);
    onRevoked();
  };
  return (
    <>
      <Button label={t('guest.revoke.button')} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t('guest.revoke.title')}
          text={t(me().auth === 'household' ? 'guest.revoke.ends' : 'guest.revoke.text', {
            name: invite.guestName,
          })}
          confirm={t('guest.revoke.button')}
          onConfirm={() => void revoke().catch(notifyRefusal)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
