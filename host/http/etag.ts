import type { Context } from './context.js';

/**
 * Sets the ETag, and answers 304 if the caller already holds it. Koa's `fresh` will not do: `fetch` adds
 * `Cache-Control: no-cache` to a request that names a tag, and Koa then calls it stale.
 */
export function tagAnswer(ctx: Context, tag: string): boolean {
  ctx.set('ETag', `W/"${tag}"`);
  const held = ctx.get('If-None-Match').includes(`"${tag}"`);
  if (held) ctx.status = 304;
  return held;
}
