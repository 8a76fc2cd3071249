import type { GuestInviteRequest, GuestLink, InviteRequest, MatchSummary } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { me } from '../../platform/session/session.js';
import { sendOnce, type Attempt } from '../../platform/sync/attempts.js';

// An invitation that is sent again on the same `choices` after a lost answer leads to the match that it made.

/** Stands for the guest's id in the form, until the front door has chosen one. */
export const OUTSIDER = 'guest_';

/** By match. The door shows a link once, so only the page that asked for it has it. */
export const knownLinks = new Map<string, GuestLink>();
/** The matches whose new link has not been on screen yet. */
export const unshownLinks = new Set<string>();

type MatchRef = Pick<MatchSummary, 'id' | 'game'>;

/** Once everyone has moved in a match, or it is over, its sender knows of it and means another. */
const isFresh = ({ status, moveCount, players }: MatchSummary): boolean =>
  status === 'invited' || (status === 'playing' && moveCount < players.length);

export function inviteMembers(request: InviteRequest, choices: unknown): Promise<MatchRef> {
  const send = ({ key }: Attempt) => api('POST /matches', { body: { ...request, key } });
  return sendOnce([request.game, choices], {
    send,
    repeat: (attempt) => send(attempt).then((match) => (isFresh(match) ? match : undefined)),
  });
}

function hold(link: GuestLink): MatchRef {
  const { matchId: id, game } = link.invite;
  knownLinks.set(id, link);
  unshownLinks.add(id);
  return { id, game };
}

/** isputnik.home takes no key, so the link that a lost attempt made is looked for among the sender's. */
export function inviteGuest(request: GuestInviteRequest, choices: unknown): Promise<MatchRef> {
  const namesakes = async () =>
    (await api('GET /api/games/guest-invites')).invites.filter(
      ({ game, guestName }) => game === request.game && guestName === request.guestName,
    );
  const send = async ({ key }: Attempt) => {
    const body = me().auth === 'household' ? { ...request, key } : request;
    return hold(await api('POST /api/games/guest-invites', { body }));
  };
  return sendOnce([request.game, choices], {
    listEarlier: async () => (await namesakes()).map(({ id }) => id),
    send,
    async repeat(attempt) {
      const made = (await namesakes()).findLast(({ id }) => !attempt.earlier.includes(id));
      if (!made) return send(attempt);
      // A link that has been opened is in the guest's hands, and a new one would end it.
      if (made.state !== 'live' || made.openedCount > 0) return undefined;
      if (!isFresh(await api('GET /matches/:id', { id: made.matchId }))) return undefined;
      return hold(await api('POST /api/games/guest-invites/:id/renew', { id: made.id }));
    },
  });
}
