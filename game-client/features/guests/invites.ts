import type { GuestInviteRequest, GuestLink, MatchSummary } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { me } from '../../platform/session/session.js';

/** Stands for the guest's id in the form, until the front door has chosen one. */
export const OUTSIDER = 'guest_';

/** By match. The door shows a link once, so only the page that asked for it has it. */
export const knownLinks = new Map<string, GuestLink>();
/** The matches whose new link has not been on screen yet. */
export const unshownLinks = new Set<string>();

export async function inviteGuest({ key, ...terms }: GuestInviteRequest): Promise<MatchSummary> {
  // Only our own front door knows the key.
  const request = me().auth === 'household' ? { ...terms, key } : terms;
  const { match, ...link } = await api('POST /api/games/guest-invites', { body: request });
  knownLinks.set(match.id, link);
  unshownLinks.add(match.id);
  return match;
}
