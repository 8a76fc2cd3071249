import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { codeOf } from '../support/errors.js';
import type { Context, Middleware } from './context.js';
import { tagAnswer } from './etag.js';
import { notFound, Refusal } from './refusal.js';

const BASE = '/games/';
const HASHED = `${BASE}static/`;
const SHELL = 'index.html';
/** The same shell, which also names the stage. A client from STATIC_PATH need not have it. */
const MATCH_SHELL = 'match.html';
const MATCH_PAGE = /^\/games\/\w+\/m\//;
const TO_THE_LOBBY = ['/', '/games', '/login'];
/** Star Battle's first name lives on in bookmarks. */
const FORMER_PAGE = /^\/games\/seabattle(\/.*)?$/;
// The build names its files plainly, so nothing else is looked for: no dot-files, no "..", no escapes.
const FILE_NAME = /^([\w@-][\w@.-]*\/)*[\w@-][\w@.-]*$/;
const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };

async function readIfThere(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'].includes(codeOf(error))) return undefined;
    throw error;
  }
}

/** Sends the smallest copy that the browser takes, and says whether there was one. */
async function sendFile(ctx: Context, path: string): Promise<boolean> {
  for (const [encoding, suffix] of Object.entries(SUFFIXES)) {
    const content = !suffix || ctx.acceptsEncodings(encoding) ? await readIfThere(path + suffix) : undefined;
    if (!content) continue;
    const hashed = ctx.path.startsWith(HASHED);
    ctx.vary('Accept-Encoding');
    ctx.set('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    // By content, since an installed package gives every file of every version the same date.
    if (!hashed && tagAnswer(ctx, createHash('sha1').update(content).digest('base64url'))) return true;
    if (suffix) ctx.set('Content-Encoding', encoding);
    ctx.type = extname(path);
    ctx.body = content;
    return true;
  }
  return false;
}

async function sendShell(ctx: Context, root: string): Promise<boolean> {
  if (MATCH_PAGE.test(ctx.path) && (await sendFile(ctx, join(root, MATCH_SHELL)))) return true;
  return sendFile(ctx, join(root, SHELL));
}

/** The built client. A path that names a file gets that file or 404, and any other gets the app shell. */
export function clientFiles(root: string): Middleware {
  return async (ctx) => {
    const { path, method, search } = ctx;
    if (method !== 'GET' && method !== 'HEAD') throw notFound();
    if (TO_THE_LOBBY.includes(path)) return ctx.redirect(BASE + search);
    const renamed = FORMER_PAGE.exec(path);
    if (renamed) return ctx.redirect(`${BASE}starbattle${renamed[1] ?? ''}${search}`);
    if (path.startsWith(HASHED) || extname(path)) {
      const name = path.startsWith(BASE) ? path.slice(BASE.length) : '';
      // It also stands in for the redirects to the lobby, which lie above its own folder.
      if (name === 'service-worker.js') ctx.set('Service-Worker-Allowed', '/');
      if (!FILE_NAME.test(name) || !(await sendFile(ctx, join(root, name)))) throw notFound();
    } else if (!(await sendShell(ctx, root))) {
      throw new Refusal(
        404,
        'no-client',
        'The client is missing. Run "npm run build", or check STATIC_PATH.',
      );
    }
  };
}
