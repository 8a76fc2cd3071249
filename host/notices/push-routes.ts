import { browsersOrigin } from '../household/origin.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import { requireProof } from '../routing/sensitive.js';
import { isPushService } from './push-services.js';
import { pushKeys } from './push.js';
import { quietenNights, quietHoursOf, setQuietHours } from './quiet-hours.js';
import { isPublicKey, subscribe, subscriptions } from './subscriptions.js';

const SUBSCRIBES_A_MINUTE = 60;
/** A page sends four, and one for each notice and each page that is opened. */
const TOUCHES_A_MINUTE = 240;

export const pushRoutes = (
  subscribes = new RateLimit(SUBSCRIBES_A_MINUTE),
  touches = new RateLimit(TOUCHES_A_MINUTE),
): Route[] => [
  route('GET /push/key', {
    access: 'member',
    summary: 'The public key with which a browser subscribes to notices',
    handle: async ({ services }) => ({ key: (await pushKeys(services.db)).publicKey }),
  }),
  route('POST /push/subscribe', {
    access: 'member',
    summary: 'Have the caller’s notices pushed to this device',
    async handle({ services: { channels, db }, caller, body: { endpoint, keys, lang, timeZone }, ctx }) {
      if (caller.onTv) requireProof(caller);
      if (!isPushService(endpoint, channels.pushStandIn)) {
        const message =
          'The endpoint must be at the push service of Chrome, Firefox, Safari or Edge, over HTTPS.';
        throw new Refusal(400, 'unknown-push-service', message);
      }
      if (!isPublicKey(keys.p256dh)) throw new Refusal(400, 'bad-push-key', 'p256dh is not a P-256 key.');
      const { id: member_id, role } = caller.user;
      const owner = {
        member_id,
        session_id: caller.sessionId ?? null,
        is_admin: role === 'admin' ? 1 : 0,
      } as const;
      await subscribes.take(member_id);
      await db.write(async (trx) => {
        await subscribe(trx, { ...owner, ...keys, endpoint, lang, origin: browsersOrigin(ctx) });
        await quietenNights(trx, member_id, timeZone);
      });
      return { ok: true };
    },
  }),
  route('POST /push/unsubscribe', {
    access: 'member',
    summary: 'Stop the caller’s notices on a device',
    handle: ({ services: { db }, caller, body: { endpoint } }) =>
      db.write(async (trx) => {
        await subscriptions(trx).where({ endpoint, member_id: caller.user.id }).delete();
        return { stillUsed: (await subscriptions(trx).where({ endpoint }).first('id')) !== undefined };
      }),
  }),
  route('POST /attention', {
    access: 'member',
    summary: 'Say that the caller is at a page, which then shows their notices in place of a push',
    async handle({ services: { lastSeen }, caller: { user }, body: { match, read } }) {
      await touches.take(user.id);
      lastSeen.noteTouch(user.id);
      if (match && lastSeen.lookAt(match, user.id)) lastSeen.note(match, user.id, true);
      if (read) lastSeen.noteRead(read, user.id);
      return { ok: true };
    },
  }),
  route('GET /quiet-hours', {
    access: 'member',
    summary: 'When the caller’s notices wait',
    handle: async ({ services, caller }) => ({ hours: await quietHoursOf(services.db.read, caller.user.id) }),
  }),
  route('POST /quiet-hours', {
    access: 'member',
    summary: 'Set the caller’s quiet hours, in their own time zone',
    async handle({ services, caller, body }) {
      await services.db.write((trx) => setQuietHours(trx, caller.user.id, body));
      return body;
    },
  }),
];
