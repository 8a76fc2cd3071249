import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import { requireProof } from '../routing/sensitive.js';
import type { Context } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';

/** A TV does not count, since it has no admin's rights and can make no link. */
const hasAdminDevice = async (db: Knex): Promise<boolean> =>
  (await db('household_enrolments as enrolment')
    .join('household_members as member', 'member.id', 'enrolment.member_id')
    .join('household_sessions as device', 'device.id', 'enrolment.session_id')
    .where({ 'member.role': 'admin', 'device.kind': 'browser' })
    .first('device.id')) !== undefined;

/** Whoever is playing on the calling device, for a route that is also open to strangers. */
export async function playerOn({ door }: Services, ctx: Context) {
  try {
    return await door.identify(ctx);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * A write that might sign the last admin out of their last device, after which only a command on the host lets
 * one in. Only an admin may do that, and only after being warned.
 */
export async function writeKeepingAdmin<T>(
  services: Services,
  ctx: Context,
  work: (trx: Transaction) => Promise<T>,
): Promise<T> {
  const player = await playerOn(services, ctx);
  return services.db.write(async (trx) => {
    const had = await hasAdminDevice(trx);
    const result = await work(trx);
    if (!had || (await hasAdminDevice(trx))) return result;
    if (player?.user.role !== 'admin') {
      const message = 'This is the last device with an admin on it, and only an admin can sign it out.';
      throw new Refusal(403, 'admins-device', message);
    }
    requireProof(player);
    if (ctx.get('X-Last-Admin-Device') === 'give-up') return result;
    throw new Refusal(409, 'last-admin-device', 'After this, no admin would be signed in on any device.');
  });
}
