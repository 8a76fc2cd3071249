import { renderSVG } from 'uqr';
import { markChild, requireAdultAdmins } from '../child-store/store.js';
import type { Context } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import { requireProof } from '../routing/sensitive.js';
import { tellChildAndAdmins } from '../services/child-news.js';
import type { Services } from '../services/services.js';
import type { HouseholdMember, JoinLink } from '../wire/index.js';
import { writeKeepingAdmin } from './last-admin.js';
import { mintLink, type MintedLink } from './links.js';
import { linkTo } from './origin.js';
import { clearPin, hashPin, membersWithPins, requireAdminPins, setPin } from './pins.js';
import { removeMember } from './removal.js';
import { requireSelfOrAdmin } from './rights.js';
import { addMember, changeMember, listMembers, requireMember, type MemberRow } from './roster.js';
import { enrolments } from './sessions.js';

const SECRETS_A_MINUTE = 30;

async function presenter({
  children,
  db: { read: db },
}: Services): Promise<(member: MemberRow) => HouseholdMember> {
  const [enrolled, withPins] = [await enrolments(db).pluck('member_id'), await membersWithPins(db)];
  return ({ id, name, role, lang, theme }) => {
    const devices = enrolled.filter((memberId) => memberId === id).length;
    return {
      id,
      name,
      role,
      lang,
      theme,
      devices,
      child: children.all.has(id),
      hasPin: withPins.includes(id),
    };
  };
}

function joinLink({ config }: Services, ctx: Context, { path, expiresAt }: MintedLink): JoinLink {
  const url = linkTo(config, ctx, path);
  const picture = Buffer.from(renderSVG(url, { ecc: 'M', border: 4 })).toString('base64');
  return { url, qr: `data:image/svg+xml;base64,${picture}`, expiresAt };
}

export function memberRoutes(): Route[] {
  const secrets = new RateLimit(SECRETS_A_MINUTE);
  return [
    route('GET /api/household/members', {
      access: 'admin',
      summary: 'The members, with their roles and how many devices each has',
      handle: async ({ services }) => ({
        members: (await listMembers(services.db.read)).map(await presenter(services)),
      }),
    }),
    route('POST /api/household/members', {
      access: 'admin',
      summary: 'Add a member, and get their join link',
      async handle({ services, caller, body, ctx }) {
        const { db, events, now } = services;
        const { name, lang = caller.user.lang } = body;
        const { member, link } = await db.write(async (trx) => {
          const member = await addMember(trx, { name, lang, role: 'member' }, now());
          await events.add(trx, { event: 'member.added', origin: caller, detail: name });
          return { member, link: await mintLink(trx, member.id, now()) };
        });
        ctx.status = 201;
        return { member: (await presenter(services))(member), link: joinLink(services, ctx, link) };
      },
    }),
    route('PATCH /api/household/members/:id', {
      access: 'member',
      summary: 'Change one’s own language or theme or, as an admin, anything about any member',
      async handle({ services, caller, body: { child, ...change }, param, ctx }) {
        const { children, events, members } = services;
        const needsAdmin = (change.name ?? change.role ?? child) !== undefined;
        requireSelfOrAdmin(caller, param('id'));
        if (needsAdmin && caller.user.role !== 'admin') {
          throw new Refusal(403, 'admins-only', 'Only an admin can change a name, a role or who is a child.');
        }
        if (needsAdmin) requireProof(caller);
        const member = await writeKeepingAdmin(services, ctx, async (trx) => {
          const before = await requireMember(trx, param('id'));
          const after = await changeMember(trx, before.id, change);
          if (child !== undefined) await markChild(trx, after.id, child);
          await requireAdultAdmins(trx);
          await requireAdminPins(trx);
          await members.rename(trx, after);
          if (before.name !== after.name || before.role !== after.role) {
            const detail = [before, after].map(({ name, role }) => `${name} (${role})`).join(' → ');
            await events.add(trx, { event: 'member.changed', origin: caller, detail });
          }
          if (child !== undefined && child !== children.all.has(after.id)) {
            const detail = `${after.name}: ${child ? 'a child' : 'no longer a child'}`;
            await events.add(trx, { event: 'member.changed', origin: caller, detail });
          }
          return after;
        });
        members.forget(member.id);
        if (child !== undefined) {
          await children.refresh(member.id);
          tellChildAndAdmins(services, member.id);
        }
        return (await presenter(services))(member);
      },
    }),
    route('DELETE /api/household/members/:id', {
      access: 'admin',
      summary: 'Remove a member: sign them out everywhere, and end their links and open matches',
      async handle({ services, caller, param, ctx }) {
        await removeMember(services, caller, param('id'), ctx);
        return { ok: true };
      },
    }),
    route('POST /api/household/members/:id/links', {
      access: 'member',
      sensitive: true,
      summary: 'A new join link: for one’s own next device or, from an admin, for any member',
      async handle({ services, caller, param, ctx }) {
        const { db, events, now } = services;
        requireSelfOrAdmin(caller, param('id'));
        await secrets.take(caller.user.id);
        const link = await db.write(async (trx) => {
          const member = await requireMember(trx, param('id'));
          await events.add(trx, { event: 'link.created', origin: caller, detail: member.name });
          return mintLink(trx, member.id, now());
        });
        ctx.status = 201;
        return joinLink(services, ctx, link);
      },
    }),
    route('POST /api/household/members/:id/pin', {
      access: 'member',
      sensitive: true,
      summary: 'Set one’s own PIN or, as an admin, anyone’s; `null` takes it away',
      async handle({ services: { activity, db, events }, caller, body, param }) {
        requireSelfOrAdmin(caller, param('id'));
        await secrets.take(caller.user.id);
        const hashed = body.pin === null ? null : await hashPin(body.pin);
        await db.write(async (trx) => {
          const { id, name } = await requireMember(trx, param('id'));
          await (hashed ? setPin(trx, id, hashed) : clearPin(trx, id));
          await events.add(trx, { event: hashed ? 'pin.set' : 'pin.cleared', origin: caller, detail: name });
        });
        // Sharing the device is usually the next step, and it would be odd to ask for the PIN again.
        if (hashed && caller.sessionId && param('id') === caller.user.id) activity.prove(caller.sessionId);
        return { ok: true };
      },
    }),
  ];
}
