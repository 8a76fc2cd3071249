import type { Middleware } from '../http/context.js';

export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self' blob:",
  "frame-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join('; ');

/** Only pages and workers load things under their own policy, so the rest get a stricter and far shorter one. */
const DATA_POLICY = "default-src 'none'; frame-ancestors 'none'";
const DRAWING_POLICY = `${DATA_POLICY}; style-src 'unsafe-inline'`;
const DATA = /^(application\/(manifest\+)?json|text\/css|text\/javascript|image\/|font\/|audio\/)/;
const WORKER = /[.-]worker(-[\w-]+)?\.js$/;

/** The headers that isputnik.home sets, for when it is not there: pages meet one policy everywhere. */
export const browserPolicy: Middleware = async (ctx, next) => {
  ctx.set({
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
  });
  await next();
  if (!DATA.test(ctx.type) || WORKER.test(ctx.path)) return;
  ctx.set('Content-Security-Policy', ctx.type === 'image/svg+xml' ? DRAWING_POLICY : DATA_POLICY);
  for (const forPages of ['Cross-Origin-Opener-Policy', 'Referrer-Policy']) ctx.remove(forPages);
};
