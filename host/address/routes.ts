import type { Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import type { Transaction } from '../db/database.js';
import { sessionCookie } from '../household/cookies.js';
import { signedOut } from '../household/identify.js';
import { browsersOrigin } from '../household/origin.js';
import { membersWithPins } from '../household/pins.js';
import { endStreamsOf } from '../household/rights.js';
import { changeSession, enrolledOn, sessionOf, sessions, type SessionRow } from '../household/sessions.js';
import { hashOf, newToken } from '../household/tokens.js';
import { addressesAt, LOCAL_NAME } from '../http/addresses.js';
import type { Context } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { subscriptions } from '../notices/subscriptions.js';
import { KIB, route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { MINUTE } from '../support/time.js';

// A cookie belongs to one address, so a device carries its session to another by a ticket. The session is moved and
// never copied, and only once the browser has shown that it holds the new cookie.

const TICKET_LIFE = 2 * MINUTE;
/** Browsers keep some 5 MB for a site. */
const MAX_STORED = 8 * KIB * KIB;
const MAX_HELD = 4 * MAX_STORED;

interface Move {
  ticket: string;
  madeAt: number;
  /** As it was. Any sign-in on the device since then has changed its token, and ends the move. */
  device: SessionRow;
  userAgent: string;
  stored: Record<string, string>;
  /** The new cookie, once it has been given out. */
  token?: string;
}

const deadTicket = () =>
  new Refusal(410, 'move-expired', 'This move no longer works. Start it again at the old address.', {
    event: 'link.refused',
  });

/** Whoever holds a shared device need not be its player, so the player's PIN is asked for at the new address. */
async function mustLock(trx: Transaction, { id, kind, member_id }: SessionRow): Promise<boolean> {
  const isShared = kind === 'tv' || (await enrolledOn(trx, id)).length > 1;
  return isShared && (await membersWithPins(trx)).includes(member_id);
}

export function addressRoutes(): Route[] {
  const byDevice = new LRUCache<string, Move>({
    maxSize: MAX_HELD,
    sizeCalculation: ({ stored }) => KIB + JSON.stringify(stored).length,
    ttl: TICKET_LIFE,
    ttlAutopurge: true,
  });

  function requireMove({ clock, config }: Services, ctx: Context, ticket: string): Move {
    const move = byDevice.find((each) => hashOf(each.ticket) === hashOf(ticket));
    const isSameBrowser = move?.userAgent === ctx.get('User-Agent');
    if (!move || !isSameBrowser || browsersOrigin(ctx) !== config.appUrl) throw deadTicket();
    if (clock.up() - move.madeAt >= TICKET_LIFE) throw deadTicket();
    return move;
  }

  async function requireUnchanged(trx: Knex, { device: { id, token_hash } }: Move) {
    const device = await sessions(trx).where({ id, token_hash }).first();
    if (!device) throw deadTicket();
    return device;
  }

  return [
    route('GET /api/household/address', {
      access: 'member',
      summary: 'The addresses at which the host can be reached',
      handle({ services: { config }, ctx }) {
        const { lanUrl } = addressesAt(config.host, ctx.socket.localPort ?? config.port);
        const isOnLan = !LOCAL_NAME.test(new URL(lanUrl).host);
        return { appUrl: config.appUrl, lanUrl: isOnLan ? lanUrl : undefined, seesHttps: ctx.cookies.secure };
      },
    }),
    route('POST /api/household/move', {
      access: 'member',
      summary: 'At an old address: get the ticket with which this device moves to APP_URL',
      bodyLimit: MAX_STORED,
      async handle({ services: { clock, config, db }, body: { stored }, ctx }) {
        if (!config.appUrl || config.appUrl === browsersOrigin(ctx))
          throw new Refusal(409, 'no-new-address', 'The games have no other address to move to.');
        const device = await sessionOf(db.read, ctx);
        if (!device) throw signedOut();
        const ticket = newToken();
        byDevice.set(device.id, {
          ticket,
          madeAt: clock.up(),
          device,
          userAgent: ctx.get('User-Agent'),
          stored,
        });
        return { url: `${config.appUrl}/games/move#${ticket}` };
      },
    }),
    route('POST /api/household/move/begin', {
      access: 'public',
      summary: 'At APP_URL: spend a ticket, for a cookie that does not work yet',
      async handle({ services, body: { ticket }, ctx }) {
        const { db } = services;
        const move = requireMove(services, ctx, ticket);
        if (await sessionOf(db.read, ctx))
          throw new Refusal(409, 'already-here', 'This browser is signed in at the new address already.');
        const members = await enrolledOn(db.read, (await requireUnchanged(db.read, move)).id);
        if (move.token) throw deadTicket();
        move.token = newToken();
        sessionCookie.write(ctx, move.token);
        return { stored: move.stored, members };
      },
    }),
    route('POST /api/household/move/finish', {
      access: 'public',
      summary: 'Show that cookie, which then takes the place of the one at the old address',
      async handle({ services, body: { ticket }, ctx }) {
        const { db, events } = services;
        const move = requireMove(services, ctx, ticket);
        const token_hash = hashOf(sessionCookie.read(ctx) ?? '');
        if (!move.token || hashOf(move.token) !== token_hash) throw deadTicket();
        await db.write(async (trx) => {
          const device = await requireUnchanged(trx, move);
          await changeSession(trx, device.id, {
            token_hash,
            ...((await mustLock(trx, device)) && { locked: 1 }),
          });
          // They were the old address's, and a tap would lead there.
          await subscriptions(trx).where({ session_id: device.id }).delete();
          await events.add(trx, { event: 'device.moved', origin: ctx.state, detail: device.kind });
        });
        byDevice.delete(move.device.id);
        endStreamsOf(services, move.device.id);
        return { ok: true };
      },
    }),
  ];
}
