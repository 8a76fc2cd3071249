import type { Config } from '../config/config.js';
import { shareableOrigin } from '../http/addresses.js';
import type { Context } from '../http/context.js';

/** What a proxy forwards may have lost the scheme, the name or the port, but a browser's own word has not. */
export function browsersOrigin(ctx: Context): string {
  const said = ctx.get('Origin');
  if (/^https?:\/\/[\w.:[\]-]+$/.test(said)) return said;
  return `${ctx.cookies.secure ? 'https' : 'http'}://${ctx.host}`;
}

/** The full address of a page, for a link that another device will open. */
export const linkTo = ({ appUrl, host }: Config, ctx: Context, path: string): string =>
  (appUrl ?? shareableOrigin(browsersOrigin(ctx), host, ctx.socket.localPort)) + path;
