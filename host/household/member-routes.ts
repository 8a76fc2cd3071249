import { renderSVG } from 'uqr';
import { z } from 'zod';
import { shareableOrigin } from '../http/addresses.js';
import type { Context } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../http/route.js';
import { LANG } from '../identity/user.js';
import type { Services } from '../services.js';
import { typedLine } from '../support/text.js';
import type { HouseholdMember, HouseholdMembers, JoinLink, NewMember } from '../wire/index.js';
import { mintLink, type MintedLink } from './links.js';
import { addMember, findMember, listMembers, MAX_MEMBER_NAME, type MemberRow } from './roster.js';
import { signedInMembers } from './sessions.js';

const LINKS_A_MINUTE = 30;

function present({ id, name, role, lang }: MemberRow, signedIn: string[]): HouseholdMember {
  return { id, name, role, lang, devices: signedIn.filter((memberId) => memberId === id).length };
}

function joinLink({ config }: Services, ctx: Context, { path, expiresAt }: MintedLink): JoinLink {
  const url = shareableOrigin(ctx, config.host) + path;
  const picture = Buffer.from(renderSVG(url, { ecc: 'M', border: 4 })).toString('base64');
  return { url, qr: `data:image/svg+xml;base64,${picture}`, expiresAt };
}

export function memberRoutes(): Route[] {
  const minting = new RateLimit(LINKS_A_MINUTE);
  return [
    route({
      method: 'GET',
      base: '/api',
      path: '/household/members',
      access: 'admin',
      summary: 'The members, with their roles and how many devices each has',
      async handle({ services: { db, now } }): Promise<HouseholdMembers> {
        const signedIn = await signedInMembers(db.read, now());
        return { members: (await listMembers(db.read)).map((member) => present(member, signedIn)) };
      },
    }),
    route({
      method: 'POST',
      base: '/api',
      path: '/household/members',
      access: 'admin',
      summary: 'Add a member, and get their join link',
      body: z.object({ name: typedLine(MAX_MEMBER_NAME), lang: z.string().regex(LANG).optional() }),
      async handle({ services, caller, body, ctx }): Promise<NewMember> {
        const { db, events, now } = services;
        const { name, lang = caller.user.lang } = body;
        const { member, link } = await db.write(async (trx) => {
          const member = await addMember(trx, { name, lang, role: 'member' }, now());
          await events.add(trx, { event: 'member.added', origin: caller, detail: name });
          return { member, link: await mintLink(trx, member.id, now()) };
        });
        ctx.status = 201;
        return { member: present(member, []), link: joinLink(services, ctx, link) };
      },
    }),
    route({
      method: 'POST',
      base: '/api',
      path: '/household/members/:id/links',
      access: 'member',
      summary: 'A new join link: for one’s own next device or, from an admin, for any member',
      async handle({ services, caller, param, ctx }) {
        const { db, events, now } = services;
        if (param('id') !== caller.user.id && caller.user.role !== 'admin') {
          throw new Refusal(403, 'admins-only', 'Only an admin can make a link for someone else.');
        }
        await minting.take(caller.user.id);
        const link = await db.write(async (trx) => {
          const member = await findMember(trx, param('id'));
          if (!member) throw new Refusal(404, 'no-such-member', 'There is no such member.');
          await events.add(trx, { event: 'link.created', origin: caller, detail: member.name });
          return mintLink(trx, member.id, now());
        });
        ctx.status = 201;
        return joinLink(services, ctx, link);
      },
    }),
  ];
}
