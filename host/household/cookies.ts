import type { Context, Middleware } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { DAY } from '../support/time.js';
import { hashOf, newToken } from './tokens.js';

/** The longest that browsers keep a cookie. */
export const COOKIE_LIFE = 400 * DAY;
// Cookies ignore ports, so the session's name must differ from that of an isputnik.home on the same machine.
const SESSION = 'isputnik_games_session';
const CSRF = 'isputnik_csrf';
const READS = ['GET', 'HEAD', 'OPTIONS'];

// Lax, since people arrive by links in messengers. Not Secure, since a LAN has plain HTTP.
const LASTING = { sameSite: 'lax', maxAge: COOKIE_LIFE, overwrite: true } as const;

export const sessionToken = (ctx: Context): string | undefined => ctx.cookies.get(SESSION) || undefined;

export function setSessionToken(ctx: Context, token: string | null): void {
  ctx.cookies.set(SESSION, token, token === null ? {} : { ...LASTING, httpOnly: true });
}

/** Another site can make a browser send our cookies, but can neither read one nor set a header. */
export const csrfGuard: Middleware = async (ctx, next) => {
  const held = ctx.cookies.get(CSRF);
  // Never on a file, which a shared cache may keep.
  if (!held && !ctx.path.includes('.')) ctx.cookies.set(CSRF, newToken(), { ...LASTING, httpOnly: false });
  // Without a session, only the door's own routes can do anything. The others answer 401, which says more.
  const matters =
    !READS.includes(ctx.method) && (sessionToken(ctx) !== undefined || ctx.path.startsWith('/api/'));
  if (matters && (!held || hashOf(held) !== hashOf(ctx.get('X-CSRF-Token')))) {
    throw new Refusal(
      403,
      'csrf',
      'The request lacks this page’s CSRF token. Reload the page and try again.',
    );
  }
  await next();
};
