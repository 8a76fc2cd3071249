import { useState } from 'preact/hooks';
import type { GuestInvite } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { me } from '../../platform/session/session.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { notifyRefusal, t } from '../../shell/account/household.js';
import { knownLinks } from './invites.js';

export function RevokeButton({ invite, onRevoked }: { invite: GuestInvite; onRevoked: () => void }) {
  const [asking, setAsking] = useState(false);
  const revoke = async () => {
    await api('DELETE /api/games/guest-invites/:id', { id: invite.id });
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
