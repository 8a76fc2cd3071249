import type { GuestInvites } from '../../../host/wire/index.js';
import { factsOf } from '../guests/facts.js';
import { RevokeButton } from '../guests/RevokeButton.js';
import { doorPath, t } from '../../shell/account/household.js';
import { Entry } from '../../shell/account/Entry.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Fetched } from '../../platform/ui/Fetched.js';
import { gameName } from '../../platform/words/words.js';

export function GuestLinksSection() {
  return (
    <Fetched<GuestInvites> path={doorPath('/guest-links')}>
      {({ invites }, reload) =>
        invites.length === 0 ? (
          <p class="empty">{t('guest.none')}</p>
        ) : (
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
                <RevokeButton invite={invite} onRevoked={reload} />
              </Entry>
            ))}
          </ul>
        )
      }
    </Fetched>
  );
}
