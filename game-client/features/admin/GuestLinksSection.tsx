import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName } from '../../platform/words/words.js';
import { Entry } from '../../shell/account/Entry.js';
import { t } from '../../shell/account/household.js';
import { factsOf } from '../guests/facts.js';
import { RevokeButton } from '../guests/RevokeButton.js';

export function GuestLinksSection() {
  const links = useAnswer('GET /api/household/guest-links');
  const invites = links.value?.invites;
  return (
    <>
      <Unread of={links} />
      {invites?.length === 0 && <p class="empty">{t('guest.none')}</p>}
      {invites && invites.length > 0 && (
        <ul class="entries">
          {invites.map((invite) => (
            <Entry
              key={invite.id}
              picture={<Avatar id={invite.guestId} name={invite.guestName} />}
              name={invite.guestName}
              facts={[
                ...factsOf(invite),
                gameName(invite.game),
                t('guest.by', { name: invite.createdBy.name }),
              ]}
            >
              <RevokeButton invite={invite} onRevoked={links.reload} />
            </Entry>
          ))}
        </ul>
      )}
    </>
  );
}
