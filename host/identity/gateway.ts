import { hash, timingSafeEqual } from 'node:crypto';
import type { Context } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { SECOND } from '../support/time.js';
import { socketSource, type FrontDoor } from './door.js';
import { parseUser } from './user.js';

/** Home does not tell us when it revokes a link, so a guest's stream must soon pass through home again. */
const GUEST_VOUCHED_FOR = 20 * SECOND;

const digest = (text: string) => hash('sha256', text, 'buffer');
const header = (ctx: Context, name: string) => ctx.get(`X-Isputnik-${name}`);

const rejected = (reason: string, message: string) =>
  new Refusal(401, reason, message, { event: 'gateway.rejected' });

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** isputnik.home signs people in, and names them in headers that count only beside the shared secret. */
export function gatewayDoor(secret: string): FrontDoor {
  const expected = digest(secret);
  const isSigned = (ctx: Context) => timingSafeEqual(digest(header(ctx, 'Gateway')), expected);
  return {
    guards: [],

    sourceOf(ctx) {
      const own = socketSource(ctx);
      if (!isSigned(ctx)) return own;
      const [ip, requestId] = [header(ctx, 'Client-Ip'), header(ctx, 'Request-Id')];
      return {
        ip: /^[\da-f.:]{1,45}$/i.test(ip) ? ip : own.ip,
        requestId: /^[\w.-]{1,64}$/.test(requestId) ? requestId : own.requestId,
      };
    },

    identify(ctx) {
      if (!isSigned(ctx)) throw rejected('gateway-secret', 'Open the games through isputnik.home.');
      const user = parseUser({
        id: header(ctx, 'User-Id'),
        name: decoded(header(ctx, 'User-Name')),
        role: header(ctx, 'User-Role'),
        lang: header(ctx, 'User-Lang'),
        theme: header(ctx, 'User-Theme'),
        guestMatch: header(ctx, 'Guest-Match'),
      });
      if (!user) throw rejected('gateway-identity', 'The gateway did not say who you are.');
      return user.role === 'guest' ? { user, expiresIn: GUEST_VOUCHED_FOR } : { user };
    },
  };
}
