import type { GuestInviteRequest, MatchSummary, NewGuestLink } from '../../host/wire/index.js';
import { api } from '../net/api.js';

export const INVITES = '/api/games/guest-invites';
/** Stands for the guest's id in the form, until the front door has chosen one. */
export const OUTSIDER = 'guest_';

/** By match. The door shows a link once, so only the page that asked for it has it. */
export const knownLinks = new Map<string, string>();
/** The matches whose new link has not been on screen yet. */
export const unshownLinks = new Set<string>();

export async function inviteGuest(request: GuestInviteRequest): Promise<MatchSummary> {
  const { match, url } = await api.post<NewGuestLink>(INVITES, request);
  knownLinks.set(match.id, url);
  unshownLinks.add(match.id);
  return match;
}
