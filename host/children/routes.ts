import { grantOf } from '../../engine/playtime/allowance.js';
import { childIsAdmin, markChild, noSuchChild, requireAdultAdmins } from '../child-store/store.js';
import type { Caller } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { isGuestId } from '../identity/user.js';
import { KIB, route, type Route } from '../routing/route.js';
import { tellChildAndAdmins } from '../services/child-news.js';
import type { Services } from '../services/services.js';
import { MINUTE } from '../support/time.js';
import type { ChildList } from '../wire/index.js';
import { addPlay } from './counting.js';
import { listChildren, playtimeOf } from './present.js';

const REPORTS_A_MINUTE = 120;

const ownRoutes = (reports = new RateLimit(REPORTS_A_MINUTE)): Route[] => [
  route('GET /playtime', {
    access: 'member',
    summary: 'The caller’s limits, and the play that counts against them',
    handle: ({ services, caller }) => playtimeOf(services, caller.user),
  }),
  route('POST /playtime', {
    access: 'member',
    summary: 'Report a child’s play. What the host has already counts once',
    bodyLimit: 32 * KIB,
    async handle({ services, caller: { user }, body }) {
      await reports.take(user.id);
      if (user.child) await addPlay(services, user.id, body.spans);
      return playtimeOf(services, user);
    },
  }),
  route('POST /playtime/request', {
    access: 'member',
    summary: 'As a child, ask the admins for more time',
    async handle({ services, caller: { user } }) {
      await reports.take(user.id);
      await services.children.askForTime(user.id);
      if (user.child) tellChildAndAdmins(services, user.id);
      return playtimeOf(services, user);
    },
  }),
];

/** What follows each change by an admin. */
async function announce(services: Services, origin: Caller, id: string, change: string): Promise<ChildList> {
  const { name } = await services.members.player(id);
  await services.events.note({ event: 'member.changed', origin, detail: `${name}: ${change}` });
  tellChildAndAdmins(services, id);
  return listChildren(services);
}

const adminRoutes: Route[] = [
  route('GET /admin/children', {
    access: 'admin',
    summary: 'The children, each with their limits and their week’s play by game',
    handle: ({ services }) => listChildren(services),
  }),
  route('POST /admin/children', {
    access: 'admin',
    summary: 'Mark a member as a child. Nothing is limited yet',
    async handle({ services, caller, body }) {
      const { children, db, door, members } = services;
      if (body.id === caller.user.id) throw childIsAdmin();
      // isputnik.home takes its backups as an admin of such a name.
      if (isGuestId(body.id) || body.id.startsWith('system:'))
        throw new Refusal(400, 'not-on-roster', 'That person is not in this family.');
      const member = (await door.findOpponent?.(body.id)) ?? body;
      await db.write(async (trx) => {
        await members.introduce(trx, member);
        await markChild(trx, member.id, true);
        await requireAdultAdmins(trx);
      });
      await children.refresh(member.id);
      return announce(services, caller, member.id, 'a child');
    },
  }),
  route('DELETE /admin/children/:id', {
    access: 'admin',
    summary: 'Take the mark off a child, and forget their limits and their week',
    async handle({ services, caller, param }) {
      const { children, db } = services;
      if (!children.all.has(param('id'))) throw noSuchChild();
      await db.write((trx) => markChild(trx, param('id'), false));
      await children.refresh(param('id'));
      return announce(services, caller, param('id'), 'no longer a child');
    },
  }),
  route('POST /admin/children/:id/limits', {
    access: 'admin',
    summary: 'Set a child’s hours and minutes, in place of the old ones and of any time granted',
    async handle({ services, caller, param, body: { limits } }) {
      const setAt = services.now();
      await services.children.change(param('id'), () => ({
        limits,
        setAt,
        grant: null,
        request: null,
      }));
      return announce(services, caller, param('id'), limits ? 'new limits' : 'no limits');
    },
  }),
  route('POST /admin/children/:id/time', {
    access: 'admin',
    summary: 'Give a child more time from now, or decline their request',
    async handle({ services, caller, param, body: { minutes } }) {
      const at = services.now();
      await services.children.change(param('id'), (child) =>
        minutes > 0
          ? { grant: grantOf(child, at, minutes * MINUTE), request: null }
          : { request: child.request && { at, declined: true } },
      );
      return announce(services, caller, param('id'), `${minutes} more minutes`);
    },
  }),
];

export const childRoutes = (): Route[] => [...ownRoutes(), ...adminRoutes];
