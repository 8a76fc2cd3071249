import type { Transaction } from '../db/database.js';
import type { Context } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { avatarsById, wearers } from '../identity/avatars.js';
import { route, type Route } from '../routing/route.js';
import { requireProof } from '../routing/sensitive.js';
import type { LinkPreview } from '../wire/index.js';
import { sessionCookie } from './cookies.js';
import { playerOn, writeKeepingAdmin } from './last-admin.js';
import { isUnknownLink, readLink, spendLink, unknownLink, WRONG_LINKS_A_MINUTE } from './links.js';
import { hashPin, setPin } from './pins.js';
import { adoptPlayers } from './reconcile.js';
import { endStreamsOf } from './rights.js';
import { addMember, changeMember, hasAdmin, listMembers, personOf, sameName } from './roster.js';
import { closeSession, enrolledOn, sessionOf, unenrol } from './sessions.js';
import { signIn } from './sign-in.js';

/** A database that was moved in already has players, and the first admin is probably one of them. */
async function firstAdmin(trx: Transaction, person: { name: string; lang: string }, now: number) {
  await adoptPlayers(trx, now);
  const known = (await listMembers(trx)).find(({ name }) => sameName(name, person.name));
  const admin = { ...person, role: 'admin' } as const;
  return known ? changeMember(trx, known.id, admin) : addMember(trx, admin, now);
}

/** The ways in and out. Tokens travel in bodies, and only a POST spends one, so a link's preview cannot. */
export function entryRoutes(): Route[] {
  const guesses = new RateLimit(WRONG_LINKS_A_MINUTE);
  const tryLink = <T>(ctx: Context, attempt: () => Promise<T>) =>
    guesses.guess(ctx.state.ip, attempt, isUnknownLink);
  return [
    route('GET /api/household/status', {
      access: 'public',
      summary: 'Whether the household has been set up, and where its links point',
      handle: async ({ services }) => ({
        hasAdmin: await hasAdmin(services.db.read),
        appUrl: services.config.appUrl,
      }),
    }),
    route('POST /api/household/preview', {
      access: 'public',
      summary: 'What a set-up or join link would do, without spending it',
      async handle({ services: { clock, db }, body, ctx }): Promise<LinkPreview> {
        const { member, expiresAt } = await tryLink(ctx, () => readLink(db.read, body.token, clock));
        if (!member) return { kind: 'setup', expiresAt };
        const avatar = avatarsById(await wearers(db.read))[member.id];
        return { kind: 'join', expiresAt, member: { ...personOf(member), avatar }, lang: member.lang };
      },
    }),
    route('POST /api/household/setup', {
      access: 'public',
      summary: 'Spend the set-up link: become the first admin, and sign in',
      handle: ({ services, body: { token, name, lang }, ctx }) =>
        tryLink(ctx, () =>
          signIn(services, ctx, {
            kind: 'browser',
            shares: () => false,
            async members(trx) {
              if ((await spendLink(trx, token, services.clock)).member) throw unknownLink();
              return [await firstAdmin(trx, { name, lang }, services.now())];
            },
          }),
        ),
    }),
    route('POST /api/household/join', {
      access: 'public',
      summary: 'Spend a join link, and sign in as its member: alone, or sharing the device',
      handle: ({ services, body: { token, share, lang, pin }, ctx }) =>
        tryLink(ctx, async () => {
          await readLink(services.db.read, token, services.clock);
          const hashed = pin && (await hashPin(pin));
          return signIn(services, ctx, {
            kind: 'browser',
            shares: () => share,
            async members(trx) {
              const { member } = await spendLink(trx, token, services.clock);
              if (!member) throw unknownLink();
              if (hashed) await setPin(trx, member.id, hashed);
              return [lang ? await changeMember(trx, member.id, { lang }) : member];
            },
          });
        }),
    }),
    route('POST /api/auth/logout', {
      access: 'public',
      summary: 'Sign whoever is playing out of this device; with nobody playing, sign everyone out',
      async handle({ services, ctx }) {
        const player = await playerOn(services, ctx);
        if (player?.unproved === 'has-pin' && !player.onTv) requireProof(player);
        const { id, othersStay } = await writeKeepingAdmin(services, ctx, async (trx) => {
          const device = await sessionOf(trx, ctx);
          if (!device) return {};
          if (device.locked) await closeSession(trx, device.id);
          else await unenrol(trx, { session_id: device.id, member_id: device.member_id });
          return { id: device.id, othersStay: (await enrolledOn(trx, device.id)).length > 0 };
        });
        endStreamsOf(services, id);
        if (!othersStay) sessionCookie.clear(ctx);
        return { ok: true };
      },
    }),
  ];
}
