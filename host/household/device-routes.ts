import type { Knex } from 'knex';
import type { Context } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { avatarsById, wearers } from '../identity/avatars.js';
import { route } from '../routing/route.js';
import { requireProof } from '../routing/sensitive.js';
import type { Services } from '../services/services.js';
import type { ThisDevice } from '../wire/index.js';
import { listDevices } from './devices.js';
import { signedOut } from './identify.js';
import { writeKeepingAdmin } from './last-admin.js';
import { checkPin, membersWithPins } from './pins.js';
import { endStreamsOf, requireSelfOrAdmin } from './rights.js';
import { listMembers, personOf, requireMember } from './roster.js';
import { changeSession, enrol, enrolledOn, sessionOf, unenrol, type SessionRow } from './sessions.js';

async function requireDevice(db: Knex, ctx: Context): Promise<SessionRow> {
  const device = await sessionOf(db, ctx);
  if (!device) throw signedOut();
  return device;
}

async function requireEnrolled(db: Knex, device: SessionRow, memberId: string): Promise<void> {
  if (!(await enrolledOn(db, device.id)).includes(memberId)) {
    throw new Refusal(403, 'not-enrolled', 'That member has not joined on this device.');
  }
}

/** Signs one member out of a device, or everyone. */
async function signOut(services: Services, ctx: Context, deviceId: string, memberId?: string) {
  await writeKeepingAdmin(services, ctx, async (trx) => {
    const leaving = (await enrolledOn(trx, deviceId)).filter((id) => id === (memberId ?? id));
    if (leaving.length === 0) throw new Refusal(404, 'no-such-device', 'There is no such device.');
    for (const id of leaving) {
      await unenrol(trx, { session_id: deviceId, member_id: id });
      const detail = (await requireMember(trx, id)).name;
      await services.events.add(trx, { event: 'device.signed_out', origin: ctx.state, detail });
    }
  });
  endStreamsOf(services, deviceId);
  return { ok: true };
}

export const deviceRoutes = [
  route('GET /api/household/devices', {
    access: 'admin',
    summary: 'Every device that has joined',
    handle: async ({ services: { db }, caller }) => ({
      devices: await listDevices(db.read, caller),
    }),
  }),
  route('DELETE /api/household/devices/:device', {
    access: 'admin',
    summary: 'Sign everyone out of a device',
    handle: ({ services, ctx, param }) => signOut(services, ctx, param('device')),
  }),
  route('GET /api/household/members/:id/devices', {
    access: 'member',
    summary: 'One’s own devices or, for an admin, any member’s',
    async handle({ services: { db }, caller, param }) {
      requireSelfOrAdmin(caller, param('id'));
      if (caller.onTv) requireProof(caller);
      return { devices: await listDevices(db.read, caller, param('id')) };
    },
  }),
  route('DELETE /api/household/members/:id/devices/:device', {
    access: 'member',
    sensitive: true,
    summary: 'Sign oneself or, as an admin, any member out of a device',
    handle({ services, caller, param, ctx }) {
      requireSelfOrAdmin(caller, param('id'));
      return signOut(services, ctx, param('device'), param('id'));
    },
  }),
  route('POST /api/household/device/confirm', {
    access: 'member',
    summary: 'Give one’s PIN, which opens the sensitive routes on a shared device for two minutes',
    async handle({ services: { activity, clock, db }, caller, body: { pin }, ctx }) {
      if (pin === undefined || caller.onTv || caller.unproved === 'no-pin') requireProof(caller);
      else {
        await checkPin(db, caller.user.id, pin, clock);
        const device = await requireDevice(db.read, ctx);
        // The device may have switched while the PIN was being checked.
        if (caller.unproved && device.member_id === caller.user.id) activity.prove(device.id);
      }
      return { ok: true };
    },
  }),
  route('POST /api/household/device/activity', {
    access: 'member',
    summary: 'Report a touch or a game in play, which holds the idle lock off',
    handle({ services: { activity }, caller: { sessionId, locksIn }, body }) {
      if (!sessionId || locksIn === undefined) return {};
      // Once the time is up, a touch may be anyone's.
      if (body.touched && locksIn > 0) activity.note(sessionId, 'touchedAt');
      if (body.playing) activity.note(sessionId, 'playingAt');
      return { locksIn: activity.timeLeft(sessionId) };
    },
  }),

  // A locked device has no user, so these three look at its cookie themselves.
  route('GET /api/household/device', {
    access: 'public',
    summary: 'Who may play on this device',
    async handle({ services: { db }, ctx }): Promise<ThisDevice> {
      const device = await sessionOf(db.read, ctx);
      if (!device) return { kind: 'browser', members: [] };
      const [enrolled, withPins] = [await enrolledOn(db.read, device.id), await membersWithPins(db.read)];
      const avatars = avatarsById(await wearers(db.read));
      const members = (await listMembers(db.read))
        .filter(({ id }) => enrolled.includes(id))
        .map(({ id, name }) => ({ id, name, hasPin: withPins.includes(id), avatar: avatars[id] }));
      return { kind: device.kind, members, player: device.member_id };
    },
  }),
  route('POST /api/household/device/switch', {
    access: 'public',
    summary: 'Play as another member enrolled on this device, with their PIN if they have one',
    async handle({ services, body: { member, pin }, ctx }) {
      const { clock, db } = services;
      const device = await requireDevice(db.read, ctx);
      await requireEnrolled(db.read, device, member);
      await checkPin(db, member, pin, clock);
      const player = await db.write(async (trx) => {
        // They may have been signed out while the PIN was being checked.
        await requireEnrolled(trx, device, member);
        await changeSession(trx, device.id, { member_id: member, locked: 0 });
        return requireMember(trx, member);
      });
      services.activity.begin(device.id);
      endStreamsOf(services, device.id);
      return { member: personOf(player) };
    },
  }),
  route('POST /api/household/device/lock', {
    access: 'public',
    summary: 'Leave this device with nobody playing, until a member is picked',
    async handle({ services, ctx }) {
      const { id } = await requireDevice(services.db.read, ctx);
      await services.db.write((trx) => changeSession(trx, id, { locked: 1 }));
      endStreamsOf(services, id);
      return { ok: true };
    },
  }),
  route('POST /api/household/device/members', {
    access: 'admin',
    summary: 'Enrol a member on this device',
    async handle({ services: { db, events }, caller, body, ctx }) {
      await db.write(async (trx) => {
        const { id, name } = await requireMember(trx, body.member);
        await enrol(trx, (await requireDevice(trx, ctx)).id, id);
        await events.add(trx, { event: 'device.shared', origin: caller, detail: name });
      });
      return { ok: true };
    },
  }),
];
