import { gzipSync } from 'node:zlib';
import { bodyParser } from '@koa/bodyparser';
import Router, { type RouterMiddleware } from '@koa/router';
import type { z } from 'zod';
import type { Context, Middleware, RequestState } from '../http/context.js';
import { notFound, Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';
import { statusOf } from '../support/errors.js';
import type { User } from '../wire/index.js';
import { KIB, type Access, type Route } from './route.js';
import { isSensitive, requireProof } from './sensitive.js';

const BODY_LIMIT = 16 * KIB;
/** Reads are what a page waits for as it opens. Writes come in numbers, and there it is the host's time that counts. */
const COMPRESS_FROM = { read: KIB / 2, write: 4 * KIB };
const MAX_DETAILS = 10;

async function identify(ctx: Context, { children, door, members }: Services): Promise<User> {
  const identity = await door.identify(ctx);
  const user = children.vet(identity.user);
  Object.assign(ctx.state, identity, { user });
  await members.see(user);
  return user;
}

function authorize(user: User, access: Access, matchId: string | undefined): void {
  // A visitor has many matches in an evening, and the match itself says whether it is one of them.
  const mayBePlayer = user.guestRoom !== undefined || matchId === user.guestMatch;
  if (user.role === 'guest' && access !== 'user' && !(access === 'player' && mayBePlayer)) {
    const message = 'A guest can only play the match they were invited to.';
    throw new Refusal(403, 'guest-refused', message, { event: 'guest.refused' });
  }
  if (access === 'admin' && user.role !== 'admin') {
    throw new Refusal(403, 'admins-only', 'Only an admin can do this.');
  }
}

function bodyReader(limit: number): (ctx: Context) => Promise<unknown> {
  const parse = bodyParser({ jsonLimit: limit, detectJSON: () => true });
  return async (ctx) => {
    // The parser stops listening to its inflater at the limit, and an error after that would end the process.
    if (!['', 'identity'].includes(ctx.get('Content-Encoding'))) {
      throw new Refusal(415, 'compressed', 'The request must not be compressed.');
    }
    try {
      await parse(ctx, () => Promise.resolve());
    } catch (error) {
      // The parser leaves the rest unread, and the next request on this connection would wait behind it for ever.
      ctx.req.unpipe().resume();
      throw statusOf(error) === 413
        ? new Refusal(413, 'too-large', `The request is larger than ${limit / KIB} KiB.`)
        : new Refusal(400, 'bad-json', 'The request is not valid JSON.');
    }
    return ctx.request.body;
  };
}

/** The input as its schema reads it, or a 400 that names each fault. */
function check<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const details = parsed.error.issues
    .slice(0, MAX_DETAILS)
    .map(({ path, message }) => ({ path: path.join('.'), message }));
  const faults = details.map(({ path, message }) => `${path || 'body'}: ${message}`).join('; ');
  throw new Refusal(400, 'invalid-request', `The request is not valid (${faults}).`, { details });
}

/** A form sends a filter that was left blank as `name=`, which means the same as leaving it out. */
const filledIn = (query: Context['query']) =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));

function sendJson(ctx: Context, answer: unknown): void {
  const json = JSON.stringify(answer);
  const least = COMPRESS_FROM[ctx.method === 'GET' ? 'read' : 'write'];
  const packed = json.length >= least && ctx.acceptsEncodings('gzip', 'identity') === 'gzip';
  ctx.set('Content-Type', 'application/json; charset=utf-8');
  // Handing an answer to another thread costs more than packing it.
  ctx.body = packed ? gzipSync(json) : json;
  if (packed) ctx.set({ 'Content-Encoding': 'gzip', Vary: 'Accept-Encoding' });
}

function serve(route: Route, services: Services): RouterMiddleware<RequestState> {
  const { access, method, bodyLimit = BODY_LIMIT } = route;
  const readBody = method === 'GET' || bodyLimit === null ? undefined : bodyReader(bodyLimit);
  return async (ctx) => {
    if (access === 'player') ctx.state.matchId = ctx.params.id?.slice(0, 64);
    if (access !== 'public') authorize(await identify(ctx, services), access, ctx.params.id);
    if (isSensitive(route)) requireProof(ctx.state);
    const { matchId, user } = ctx.state;
    if (matchId && user && ctx.query.as !== 'onlooker')
      services.lastSeen.note(matchId, user.id, method !== 'GET' && !route.automatic);
    const query = route.query && check(route.query, filledIn(ctx.query));
    const sent = await readBody?.(ctx);
    const param = (name: string) => ctx.params[name] ?? '';
    route.checkPath?.(param);
    const body = route.body && check(route.body, sent);
    const answer = await route.handle({ services, caller: ctx.state, body, query, param, ctx });
    if (answer) sendJson(ctx, answer);
  };
}

/** The API's base and the word after it, such as `/games/api/matches`. */
const sectionOf = (path: string): string | undefined => /^(?:\/games)?\/api(?:\/[^/]*|$)/.exec(path)?.[0];

/** A router tries each of its routes on every request, so each section has its own. */
function dispatchers(routes: readonly Route[], services: Services): Map<string | undefined, Middleware> {
  const routers = new Map<string | undefined, Router<RequestState>>();
  for (const route of routes) {
    const { path } = route;
    const section = sectionOf(path);
    if (section?.includes(':')) throw new Error(`The route ${path} must not begin with a parameter.`);
    const router = routers.get(section) ?? new Router<RequestState>({ sensitive: true });
    router.register(path, [route.method], serve(route, services));
    routers.set(section, router);
  }
  // A router adds the fields of its own context type as it runs.
  return new Map([...routers].map(([section, router]) => [section, router.routes() as Middleware]));
}

/** Answers everything under `/games/api` and `/api`, and passes the rest on. */
export function api(routes: readonly Route[], services: Services): Middleware {
  const bySection = dispatchers(routes, services);
  return async (ctx, next) => {
    const section = sectionOf(ctx.path);
    if (!section) return void (await next());
    ctx.set('Cache-Control', 'no-store');
    const refuse = async () => {
      await identify(ctx, services);
      throw notFound();
    };
    await (bySection.get(section)?.(ctx, refuse) ?? refuse());
  };
}
