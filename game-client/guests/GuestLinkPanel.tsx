import { useEffect } from 'preact/hooks';
import type { GuestInvite, GuestInvites, GuestLink } from '../../host/wire/index.js';
import { notifyRefusal, t } from '../household/door.js';
import { Entry } from '../household/Entry.js';
import { LinkCard } from '../household/LinkCard.js';
import { api } from '../net/api.js';
import { Avatar } from '../ui/Avatar.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Fetched } from '../ui/Fetched.js';
import { Warning } from '../ui/Form.js';
import { factsOf } from './facts.js';
import { INVITES, knownLinks, unshownLinks } from './invites.js';
import { isLanOnly } from './reach.js';
import { RevokeButton } from './RevokeButton.js';

function Handover({ matchId }: { matchId: string }) {
  const known = knownLinks.get(matchId);
  if (!known) return null;
  const url = new URL(known, location.href).href;
  return (
    <>
      <p>{t('guest.send')}</p>
      <LinkCard url={url} />
      {isLanOnly(url) && <Warning text={t('guest.lanOnly')} />}
    </>
  );
}

function Standing({ invite, reload }: { invite: GuestInvite; reload: () => void }) {
  const { id, matchId, guestId, guestName, state } = invite;
  const renew = async () => {
    knownLinks.set(matchId, (await api.post<GuestLink>(`${INVITES}/${encodeURIComponent(id)}/renew`)).url);
    reload();
  };
  return (
    <>
      <Handover matchId={matchId} />
      <ul>
        <Entry picture={<Avatar id={guestId} name={guestName} />} name={guestName} facts={factsOf(invite)} />
      </ul>
      {state !== 'revoked' && (
        <>
          <div class="button-row">
            <Button
              icon="restart"
              label={t('guest.renew')}
              onClick={() => void renew().catch(notifyRefusal)}
            />
            <RevokeButton invite={invite} onRevoked={reload} />
          </div>
          <p class="hint">{t('guest.renewHint')}</p>
        </>
      )}
    </>
  );
}

/** For whoever invited a guest: the link while it is new, how it stands, and the ways to replace or end it. */
export function GuestLinkPanel({ matchId, onClose }: { matchId: string; onClose: () => void }) {
  useEffect(() => void unshownLinks.delete(matchId), []);
  return (
    <Dialog title={t('guestLink')} onClose={onClose}>
      <Fetched<GuestInvites>
        path={`${INVITES}?match=${encodeURIComponent(matchId)}`}
        meanwhile={<Handover matchId={matchId} />}
      >
        {({ invites: [invite] }, reload) =>
          invite ? <Standing invite={invite} reload={reload} /> : <p class="empty">{t('guest.swept')}</p>
        }
      </Fetched>
    </Dialog>
  );
}
