import type { Transaction } from '../db/database.js';
import type { Context } from '../http/context.js';
import type { Services } from '../services/services.js';
import type { DeviceKind, SignedIn } from '../wire/index.js';
import { sessionCookie } from './cookies.js';
import { writeKeepingAdmin } from './last-admin.js';
import { endStreamsOf } from './rights.js';
import { personOf, type MemberRow } from './roster.js';
import { admit, closeSession, sessionOf, type SessionRow } from './sessions.js';

interface Arrival {
  kind: DeviceKind;
  /** Whether those already on the device stay there. */
  shares(device: SessionRow): boolean;
  /** Spends whatever proves the right to come in. */
  members(trx: Transaction): Promise<[MemberRow, ...MemberRow[]]>;
}

/** Signs the calling device in. If that is refused, nothing is spent. */
export async function signIn(services: Services, ctx: Context, arrival: Arrival): Promise<SignedIn> {
  const { activity, events, now } = services;
  const { member, token, id, kind, device } = await writeKeepingAdmin(services, ctx, async (trx) => {
    const [member, ...more] = await arrival.members(trx);
    const device = await sessionOf(trx, ctx);
    const shared = device && arrival.shares(device) ? device : undefined;
    if (device && !shared) await closeSession(trx, device.id);
    const kind = shared?.kind ?? arrival.kind;
    for (const user of [member, ...more]) {
      await events.add(trx, { event: 'member.joined', origin: { ...ctx.state, user }, detail: kind });
    }
    const members = [member.id, ...more.map(({ id }) => id)] as const;
    const admitted = await admit(trx, { members, kind, shared, userAgent: ctx.get('User-Agent') }, now());
    return { member, ...admitted, kind, device };
  });
  if (kind === 'tv') activity.begin(id);
  else activity.prove(id);
  endStreamsOf(services, device?.id);
  sessionCookie.write(ctx, token);
  return { member: personOf(member) };
}
