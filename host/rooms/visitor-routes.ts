import { visitorCookie } from '../household/cookies.js';
import { sameName } from '../household/roster.js';
import { sessionOf } from '../household/sessions.js';
import { hashOf, newToken } from '../household/tokens.js';
import { visitorIn } from '../household/visitors.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import type { Attendee, StoredRoom } from '../room-store/room.js';
import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { newId } from '../support/text.js';
import { DAY } from '../support/time.js';
import { requireSpace } from './people.js';
import { tellChanged, waitingAt } from './present.js';

const MAX_WAITING = 12;
/** For each address in a minute. Everyone in a house may share one. */
const LIMITS = { wrongCodes: 10, requests: 20 };

const isWrongCode = (error: unknown) => error instanceof Refusal && error.reason === 'no-such-room';

function withVisitor({ rooms }: Services, room: StoredRoom, visitor: Attendee): StoredRoom {
  const presence = rooms.presenceIn(room.code);
  const waiting = waitingAt(room, presence);
  requireSpace(room);
  if (waiting.length >= MAX_WAITING)
    throw new Refusal(429, 'too-many-waiting', `${MAX_WAITING} visitors are waiting already.`, {
      retryAfter: 60,
    });
  const hasPlayed = (id: string) => room.rounds.some(({ people }) => people.includes(id));
  // Those who gave up waiting or left without a game go from the list, so that asking cannot make it grow.
  const kept = room.people.filter(
    (each) => each.status === 'in' || waiting.includes(each) || hasPlayed(each.id),
  );
  if (kept.some(({ name, status }) => status !== 'left' && sameName(name, visitor.name)))
    throw new Refusal(409, 'name-taken', 'Someone in the room has that name already.');
  presence.see(visitor.id);
  return { ...room, people: [...kept, visitor] };
}

/** How a visitor with no account gets into a room. Until a member lets them in, they learn only that it exists. */
export function visitorRoutes(): Route[] {
  const [guesses, requests] = [new RateLimit(LIMITS.wrongCodes), new RateLimit(LIMITS.requests)];
  const find = ({ rooms }: Services, ip: string, code: string) =>
    guesses.guess(ip, () => Promise.resolve(code).then((each) => rooms.read(each)), isWrongCode);
  return [
    route('GET /api/household/visitors/:code', {
      access: 'public',
      summary: 'How this browser’s request to visit a room stands',
      async handle({ services, caller, param, ctx }) {
        if (await sessionOf(services.db.read, ctx)) return { status: 'member' as const };
        const room = await find(services, caller.ip, param('code'));
        const visitor = visitorIn(room, ctx);
        if (visitor?.status === 'waiting') {
          const presence = services.rooms.presenceIn(room.code);
          const wasAway = !presence.isHere(visitor.id);
          presence.see(visitor.id);
          if (wasAway) tellChanged(services, room);
        }
        return { status: visitor?.status ?? ('new' as const) };
      },
    }),
    route('POST /api/household/visitors/:code', {
      access: 'public',
      summary: 'Ask, under a name, to be let into a room',
      async handle({ services, caller, body: { name }, param, ctx }) {
        const room = await find(services, caller.ip, param('code'));
        const known = visitorIn(room, ctx);
        if (known && known.status !== 'left') return { status: known.status };
        await requests.take(caller.ip);
        const token = newToken();
        const visitor: Attendee = {
          id: `guest_${newId()}`,
          name,
          status: 'waiting',
          watching: false,
          tokenHash: hashOf(token),
        };
        await services.rooms.change(room.code, (latest) => withVisitor(services, latest, visitor));
        visitorCookie.write(ctx, token, 2 * DAY);
        return { status: visitor.status };
      },
    }),
  ];
}
