import { z } from 'zod';
import type { Transaction } from '../db/database.js';
import type { Context } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../http/route.js';
import { LANG } from '../identity/user.js';
import type { Services } from '../services.js';
import { typedLine } from '../support/text.js';
import type { HouseholdStatus, LinkPreview, SignedIn } from '../wire/index.js';
import { sessionToken, setSessionToken } from './cookies.js';
import { readLink, spendLink, unknownLink } from './links.js';
import { addMember, hasAdmin, MAX_MEMBER_NAME, type MemberRow } from './roster.js';
import { closeSession, openSession } from './sessions.js';

const WRONG_LINKS_A_MINUTE = 10;

const withToken = z.object({ token: z.string().trim().max(200) });
const isGuess = (error: unknown) => error instanceof Refusal && error.reason === 'link-unknown';

function endStreamsOf({ streams }: Services, sessionId: string | undefined): void {
  if (sessionId) streams.end(({ caller }) => caller.sessionId === sessionId);
}

/** Signs the browser in as whoever `admit` gives, in place of anyone that it was signed in as. */
async function signIn(services: Services, ctx: Context, admit: (trx: Transaction) => Promise<MemberRow>) {
  const { db, events, now } = services;
  const { member, token, closed } = await db.write(async (trx) => {
    const { id, name } = await admit(trx);
    const member = { id, name };
    await events.add(trx, { event: 'member.joined', origin: { ...ctx.state, user: member } });
    const closed = await closeSession(trx, sessionToken(ctx));
    return { member, closed, token: await openSession(trx, id, ctx.get('User-Agent'), now()) };
  });
  endStreamsOf(services, closed);
  setSessionToken(ctx, token);
  return { member } satisfies SignedIn;
}

/** The ways in and out. Tokens travel in bodies, and only a POST spends one, so a link's preview cannot. */
export function entryRoutes(): Route[] {
  const guesses = new RateLimit(WRONG_LINKS_A_MINUTE);
  const tryLink = <T>(ctx: Context, attempt: () => Promise<T>) =>
    guesses.guess(ctx.state.ip, attempt, isGuess);
  const open = { method: 'POST', base: '/api', access: 'public' } as const;
  return [
    route({
      ...open,
      method: 'GET',
      path: '/household/status',
      summary: 'Whether the household has been set up',
      handle: async ({ services }): Promise<HouseholdStatus> => ({
        hasAdmin: await hasAdmin(services.db.read),
      }),
    }),
    route({
      ...open,
      path: '/household/preview',
      summary: 'What a set-up or join link would do, without spending it',
      body: withToken,
      async handle({ services: { db, now }, body, ctx }): Promise<LinkPreview> {
        const { member, expiresAt } = await tryLink(ctx, () => readLink(db.read, body.token, now()));
        if (!member) return { kind: 'setup', expiresAt };
        return { kind: 'join', expiresAt, member: { id: member.id, name: member.name }, lang: member.lang };
      },
    }),
    route({
      ...open,
      path: '/household/setup',
      summary: 'Spend the set-up link: become the first admin, and sign in',
      body: withToken.extend({
        name: typedLine(MAX_MEMBER_NAME),
        lang: z.string().regex(LANG).default('en'),
      }),
      handle: ({ services, body: { token, name, lang }, ctx }) =>
        tryLink(ctx, () =>
          signIn(services, ctx, async (trx) => {
            if ((await spendLink(trx, token, services.now())).member) throw unknownLink();
            return addMember(trx, { name, lang, role: 'admin' }, services.now());
          }),
        ),
    }),
    route({
      ...open,
      path: '/household/join',
      summary: 'Spend a join link, and sign in as its member',
      body: withToken,
      handle: ({ services, body, ctx }) =>
        tryLink(ctx, () =>
          signIn(services, ctx, async (trx) => {
            const { member } = await spendLink(trx, body.token, services.now());
            if (!member) throw unknownLink();
            return member;
          }),
        ),
    }),
    route({
      ...open,
      path: '/auth/logout',
      summary: 'Sign this device out',
      async handle({ services, ctx }) {
        endStreamsOf(services, await services.db.write((trx) => closeSession(trx, sessionToken(ctx))));
        setSessionToken(ctx, null);
        return { ok: true };
      },
    }),
  ];
}
