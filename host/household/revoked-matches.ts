import type { Source } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { findMatch } from '../match-store/queries.js';
import { answer } from '../matches/invitations.js';
import { takeAction } from '../matches/play.js';
import { leaveOrSetAside } from '../matches/set-aside.js';
import type { Services } from '../services/services.js';
import { newId } from '../support/text.js';
import type { User } from '../wire/index.js';
import { guestLinks, type GuestLinkRow } from './guest-links.js';

/** A guest who is shut out for good will never move: the invitation is withdrawn, or the guest resigns. */
export async function endMatchOf(services: Services, source: Source, link: GuestLinkRow): Promise<void> {
  const as = (user: Pick<User, 'id' | 'name' | 'role' | 'guestMatch'>) => ({
    ...source,
    user: { ...user, lang: 'en', theme: 'system' },
  });
  const { match_id: id } = link;
  try {
    const status = (await findMatch(services.db.read, { id }))?.status;
    if (status === 'invited') {
      const inviter = as({ ...(await services.members.player(link.member_id)), role: 'member' });
      await leaveOrSetAside(services, inviter, id, () => answer(services, inviter, id, 'cancel'));
    } else if (status === 'playing') {
      const guest = as({ id: link.guest_id, name: link.guest_name, role: 'guest', guestMatch: id });
      await leaveOrSetAside(services, guest, id, () => takeAction(services, guest, id, { kind: 'resign' }));
    }
  } catch (error) {
    // It has just ended by itself.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A restore may bring back the match of a link that was revoked since, and a crash may leave one open. */
export async function endMatchesOfRevoked(services: Services): Promise<void> {
  const { read } = services.db;
  const open = read('matches').whereIn('status', ['invited', 'playing']).select('id');
  for (const link of await guestLinks(read).whereNotNull('revoked_at').whereIn('match_id', open))
    await endMatchOf(services, { ip: '', requestId: newId() }, link);
}
