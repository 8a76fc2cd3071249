import proxyAddress from 'proxy-addr';
import type { Context, Middleware, Source } from '../http/context.js';
import { socketSource } from '../identity/door.js';

const ADDRESS = /^[\da-f.:]{1,45}$/i;

/** What a reverse proxy says about a request counts only if the request came from one of these addresses. */
export class TrustedProxies {
  private readonly trusts: (address: string, hop: number) => boolean;

  constructor(addresses: readonly string[]) {
    this.trusts = proxyAddress.compile([...addresses]);
  }

  /** `X-Forwarded-For` is read from its end, so whatever the visitor put at its start is ignored. */
  readonly sourceOf = (ctx: Context): Source => {
    const own = socketSource(ctx);
    const forwarded = own.ip && proxyAddress(ctx.req, this.trusts).replace(/^::ffff:/, '');
    return ADDRESS.test(forwarded) ? { ...own, ip: forwarded } : own;
  };

  /** Sets `ctx.cookies.secure`, by which the rest of the door knows that the visitor has HTTPS. */
  readonly noteHttps: Middleware = async (ctx, next) => {
    const scheme = ctx.get('X-Forwarded-Proto').split(',')[0]?.trim().toLowerCase();
    ctx.cookies.secure = scheme === 'https' && this.trusts(ctx.socket.remoteAddress ?? '', 0);
    await next();
  };
}
