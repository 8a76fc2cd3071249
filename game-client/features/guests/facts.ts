import type { GuestInvite } from '../../../host/wire/index.js';
import { t } from '../../shell/account/household.js';
import { timeAgo } from '../../platform/words/format.js';
import { language } from '../../platform/words/words.js';

/** How a link stands, in a few phrases. */
export function factsOf({ state, expiresAt, openedCount, lastSeenAt }: GuestInvite): (string | null)[] {
  const date = new Date(expiresAt).toLocaleDateString(language.value, { day: 'numeric', month: 'long' });
  return [
    state === 'expired' || state === 'revoked' ? t(`guest.${state}`) : t('guest.until', { date }),
    openedCount ? t('guest.opened', { count: openedCount }) : t('guest.unopened'),
    lastSeenAt && t('lastSeen', { when: timeAgo(lastSeenAt) }),
  ];
}
