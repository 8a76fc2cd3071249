import { useEffect, useState } from 'preact/hooks';
import type { GuestInvite, GuestLink } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { isLanOnly } from '../../platform/net/reach.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Warning } from '../../platform/ui/Form.js';
import { Unread } from '../../platform/ui/Notice.js';
import { Entry } from '../../shell/account/Entry.js';
import { notifyRefusal, t } from '../../shell/account/household.js';
import { LinkCard } from '../../shell/account/LinkCard.js';
import { factsOf } from './facts.js';
import { knownLinks, unshownLinks } from './invites.js';
import { RevokeButton } from './RevokeButton.js';

const REFRESH_MS = 5000;

/** The link that this page was given, unless it has ended or been replaced elsewhere, which moves its last day. */
function workingLink({ matchId, state, expiresAt }: GuestInvite): GuestLink | undefined {
  const known = knownLinks.get(matchId);
  return state === 'live' && known?.invite.expiresAt === expiresAt ? known : undefined;
}

function Handover({ link }: { link: GuestLink | undefined }) {
  if (!link) return null;
  const url = new URL(link.url, location.href).href;
  return (
    <>
      <p>{t('guest.send')}</p>
      <LinkCard url={url} />
      {isLanOnly(url) && <Warning text={t('guest.lanOnly')} />}
    </>
  );
}

function LinkStatus({ invite, reload }: { invite: GuestInvite; reload: () => void }) {
  const { id, matchId, guestId, guestName, state } = invite;
  const renew = async () => {
    knownLinks.set(matchId, await api('POST /api/games/guest-invites/:id/renew', { id }));
    reload();
  };
  return (
    <>
      <Handover link={workingLink(invite)} />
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
  const [justMade] = useState(unshownLinks.has(matchId) ? knownLinks.get(matchId) : undefined);
  const links = useAnswer('GET /api/games/guest-invites', {
    query: { match: matchId },
    live: {
      everyMs: REFRESH_MS,
    },
  });
  const invite = links.value?.invites[0];
  useEffect(() => void unshownLinks.delete(matchId), []);
  return (
    <Dialog title={t('guestLink')} onClose={onClose}>
      <Unread of={links} />
      {!links.value && <Handover link={justMade} />}
      {invite && <LinkStatus invite={invite} reload={links.reload} />}
      {links.value && !invite && <p class="empty">{t('guest.swept')}</p>}
    </Dialog>
  );
}
