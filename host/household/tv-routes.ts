import type { Knex } from 'knex';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { iso } from '../support/time.js';
import { deviceInfoOf } from './devices.js';
import { linkTo } from './origin.js';
import { adminNeedsPin, membersWithPins } from './pins.js';
import { requireSelfOrAdmin } from './rights.js';
import { requireMember, type MemberRow } from './roster.js';
import { enrolledOn, MAX_USER_AGENT, sessionOf } from './sessions.js';
import { signIn } from './sign-in.js';
import { CODE_LIFE, TvCodes, type WaitingTv } from './tv-codes.js';

const CODES_A_MINUTE = 10;
const WRONG_CODES_A_MINUTE = 5;

const isWrongCode = (error: unknown) => error instanceof Refusal && error.reason === 'code-unknown';

/** The TV's sign-in would refuse the same, but it is the phone that can put it right. */
async function checkCompany(db: Knex, tv: WaitingTv, newcomers: readonly string[]): Promise<void> {
  const everyone = new Set([...newcomers, ...(tv.sessionId ? await enrolledOn(db, tv.sessionId) : [])]);
  const withPins = await membersWithPins(db);
  for (const id of everyone) {
    const { name, role } = await requireMember(db, id);
    if (everyone.size > 1 && role === 'admin' && !withPins.includes(id)) throw adminNeedsPin({ id, name });
  }
}

/** A TV shows a code, a signed-in phone approves it, and the TV then claims its session. */
export function tvRoutes(): Route[] {
  const [opening, guesses] = [new RateLimit(CODES_A_MINUTE), new RateLimit(WRONG_CODES_A_MINUTE)];
  let waiting: TvCodes | undefined;
  const codesOf = ({ clock }: Services) => (waiting ??= new TvCodes(clock.running));
  return [
    route('POST /api/household/codes', {
      access: 'public',
      summary: 'A code for a TV to show, good for five minutes',
      async handle({ services, caller, ctx }) {
        await opening.take(caller.ip);
        const device = await sessionOf(services.db.read, ctx);
        const { code, token } = codesOf(services).open({
          userAgent: ctx.get('User-Agent').slice(0, MAX_USER_AGENT),
          sessionId: device?.kind === 'tv' ? device.id : undefined,
        });
        ctx.status = 201;
        const url = linkTo(services.config, ctx, `/games/approve-tv#${code}`);
        return { code, token, url, expiresAt: iso(services.now() + CODE_LIFE) };
      },
    }),
    route('POST /api/household/codes/approve', {
      access: 'member',
      sensitive: true,
      summary: 'Let the TV that shows this code sign in',
      async handle({ services, caller, body }) {
        const { db, events } = services;
        const [first = caller.user.id, ...more] = new Set(body.members);
        for (const id of [first, ...more]) requireSelfOrAdmin(caller, id);
        const find = () => Promise.resolve(codesOf(services).showing(body.code));
        const tv = await guesses.guess(caller.user.id, find, isWrongCode);
        await checkCompany(db.read, tv, [first, ...more]);
        await db.write((trx) => events.add(trx, { event: 'device.approved', origin: caller }));
        tv.members = [first, ...more];
        return deviceInfoOf(tv.userAgent);
      },
    }),
    route('POST /api/household/codes/claim', {
      access: 'public',
      summary: 'Sign the TV in, if its code has been approved',
      async handle({ services, body, ctx }) {
        const approved = codesOf(services).claim(body.token);
        if (!approved) return { approved: false };
        await signIn(services, ctx, {
          kind: 'tv',
          shares: ({ kind }) => kind === 'tv',
          async members(trx) {
            const members: [MemberRow, ...MemberRow[]] = [await requireMember(trx, approved[0])];
            for (const id of approved.slice(1)) members.push(await requireMember(trx, id));
            return members;
          },
        });
        return { approved: true };
      },
    }),
  ];
}
