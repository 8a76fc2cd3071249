import type { Knex } from 'knex';
import { z } from 'zod';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import { MAX_ID } from '../identity/user.js';
import type { Services } from '../services/services.js';
import { iso } from '../support/time.js';
import type { DeviceInfo, TvClaim, TvCode } from '../wire/index.js';
import { lookOf } from './devices.js';
import { linkTo } from './origin.js';
import { adminNeedsPin, membersWithPins } from './pins.js';
import { requireSelfOrAdmin } from './rights.js';
import { MAX_MEMBERS, requireMember, type MemberRow } from './roster.js';
import { enrolledOn, MAX_USER_AGENT, sessionOf } from './sessions.js';
import { signIn } from './sign-in.js';
import { withToken } from './tokens.js';
import { CODE_LIFE, TvCodes, type WaitingTv } from './tv-codes.js';

const CODES_A_MINUTE = 10;
const WRONG_CODES_A_MINUTE = 5;

const memberId = z.string().max(MAX_ID);
const approval = z.object({
  code: z
    .string()
    .overwrite((typed) => typed.replace(/[\s-]/g, ''))
    .regex(/^\d{6}$/, 'must be 6 digits'),
  members: z.array(memberId).max(MAX_MEMBERS).optional(),
});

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
  const open = { method: 'POST', base: '/api', access: 'public' } as const;
  return [
    route({
      ...open,
      path: '/household/codes',
      summary: 'A code for a TV to show, good for five minutes',
      async handle({ services, caller, ctx }): Promise<TvCode> {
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
    route({
      ...open,
      path: '/household/codes/approve',
      access: 'member',
      sensitive: true,
      summary: 'Let the TV that shows this code sign in',
      body: approval,
      async handle({ services, caller, body }): Promise<DeviceInfo> {
        const { db, events } = services;
        const [first = caller.user.id, ...more] = new Set(body.members);
        for (const id of [first, ...more]) requireSelfOrAdmin(caller, id);
        const find = () => Promise.resolve(codesOf(services).showing(body.code));
        const tv = await guesses.guess(caller.user.id, find, isWrongCode);
        await checkCompany(db.read, tv, [first, ...more]);
        await db.write((trx) => events.add(trx, { event: 'device.approved', origin: caller }));
        tv.members = [first, ...more];
        return lookOf(tv.userAgent);
      },
    }),
    route({
      ...open,
      path: '/household/codes/claim',
      summary: 'Sign the TV in, if its code has been approved',
      body: withToken,
      async handle({ services, body, ctx }): Promise<TvClaim> {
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
