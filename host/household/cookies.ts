import type { Context, Middleware } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { DAY, SECOND } from '../support/time.js';
import { hashOf, newToken } from './tokens.js';

/** The longest that browsers keep a cookie. */
export const COOKIE_LIFE = 400 * DAY;
const READS = ['GET', 'HEAD', 'OPTIONS'];

/** Over HTTPS it is Secure and has the `__Host-` prefix, so neither plain HTTP nor a sibling domain can set it. */
function cookie(name: string, httpOnly: boolean) {
  const nameOn = (ctx: Context) => (ctx.cookies.secure ? `__Host-${name}` : name);
  // Koa would turn the age into a date by the host's clock, which may be in the browser's past.
  function write(ctx: Context, token: string, maxAge = COOKIE_LIFE): void {
    // Lax, since people arrive by links in messengers.
    const flags = `samesite=lax${ctx.cookies.secure ? '; secure' : ''}${httpOnly ? '; httponly' : ''}`;
    ctx.append('Set-Cookie', `${nameOn(ctx)}=${token}; path=/; max-age=${maxAge / SECOND}; ${flags}`);
  }
  return {
    read: (ctx: Context): string | undefined => ctx.cookies.get(nameOn(ctx)) || undefined,
    write,
    clear: (ctx: Context): void => write(ctx, '', 0),
  };
}

// Cookies ignore ports, so the session's name must differ from that of an isputnik.home on the same machine.
export const sessionCookie = cookie('isputnik_games_session', true);
export const guestCookie = cookie('isputnik_guest', true);
export const visitorCookie = cookie('isputnik_games_visitor', true);
const csrfCookie = cookie('isputnik_csrf', false);

/** Another site can make a browser send our cookies, but can neither read one nor set a header. */
export const csrfGuard: Middleware = async (ctx, next) => {
  const held = csrfCookie.read(ctx);
  // Never on a file, which a shared cache may keep.
  if (!held && !ctx.path.includes('.')) csrfCookie.write(ctx, newToken());
  // For a stranger, only the door's own routes can do anything. The others answer 401, which says more.
  const canAct =
    sessionCookie.read(ctx) ??
    guestCookie.read(ctx) ??
    visitorCookie.read(ctx) ??
    ctx.path.startsWith('/api/');
  if (canAct && !READS.includes(ctx.method) && (!held || hashOf(held) !== hashOf(ctx.get('X-CSRF-Token')))) {
    throw new Refusal(
      403,
      'csrf',
      'The request lacks this page’s CSRF token. Reload the page and try again.',
    );
  }
  await next();
};
