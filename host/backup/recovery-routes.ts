import { isUnknownLink, mintLink, readLink, unknownLink, WRONG_LINKS_A_MINUTE } from '../household/links.js';
import { listMembers } from '../household/roster.js';
import { sessionOf } from '../household/sessions.js';
import type { Context } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { notFound } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { presentCopy } from './copies.js';
import { copiesOnOffer } from './offer.js';
import { restoreKept } from './restore.js';

/** A device that the backup knows is signed in again. Another gets the link that `admin-link` would print. */
const wayIn = ({ db, now }: Services, ctx: Context): Promise<{ path: string }> =>
  db.write(async (trx) => {
    if (await sessionOf(trx, ctx)) return { path: '/games/' };
    const admin = (await listMembers(trx)).find(({ role }) => role === 'admin');
    return { path: (await mintLink(trx, admin?.id ?? null, now())).path };
  });

/**
 * A household whose database is lost has no admin to restore it. The set-up link stands in for one: only whoever
 * runs the host has seen it, and it would make them the admin anyway.
 */
export function recoveryRoutes(): Route[] {
  const guesses = new RateLimit(WRONG_LINKS_A_MINUTE);
  async function offeredTo(services: Services, ctx: Context, token: string) {
    const read = () => readLink(services.db.read, token, services.clock);
    if ((await guesses.guess(ctx.state.ip, read, isUnknownLink)).member) throw unknownLink();
    return copiesOnOffer(services);
  }
  return [
    route('POST /api/household/copies', {
      access: 'public',
      summary: 'For the holder of the set-up link, the kept copies beside an empty database',
      handle: async ({ services, body, ctx }) => ({
        copies: (await offeredTo(services, ctx, body.token)).map(presentCopy),
      }),
    }),
    route('POST /api/household/recover', {
      access: 'public',
      summary: 'Spend the set-up link on bringing back a kept copy, with its members and devices',
      async handle({ services, body: { token, copy }, ctx }) {
        // Before the lock as well, so that a stranger never waits in line for it.
        await offeredTo(services, ctx, token);
        const restoring = { event: 'backup.restored', detail: copy, mayTakeHousehold: true } as const;
        await restoreKept(services, ctx, restoring, async () => {
          const found = (await offeredTo(services, ctx, token)).find(({ id }) => id === copy);
          if (!found) throw notFound();
          return found.path;
        });
        return wayIn(services, ctx);
      },
    }),
  ];
}
