import { RuleError } from '../../engine/core/rule-error.js';
import { SequenceError } from '../../engine/turns/match.js';
import type { EventName } from '../events/events.js';
import type { Services } from '../services/services.js';
import { diskFaultOf, messageOf } from '../support/errors.js';
import { cut } from '../support/text.js';
import type { ErrorBody } from '../wire/index.js';
import type { Context, Middleware } from '../http/context.js';
import { Refusal } from '../http/refusal.js';

const EVENT_BY_STATUS: Readonly<Record<number, EventName>> = {
  400: 'request.invalid',
  413: 'request.too_large',
  500: 'request.error',
};

/** Links carry their token in the path, and whoever reads the log must not be able to use one. */
const loggedUrl = ({ originalUrl }: Context): string =>
  cut(originalUrl.replace(/((?:setup|join|guest)(?:\/|%2f)+)[^/?&]+|[\w-]{32,}/gi, '$1…'), 200);

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof RuleError) return new Refusal(400, error.reason, error.message);
  if (error instanceof SequenceError) return new Refusal(409, error.reason, error.message);
  return diskFaultOf(error)
    ? new Refusal(500, 'storage-failed', 'The host could not save this. Its disk may be full or read-only.')
    : new Refusal(500, 'internal', 'Something went wrong on the host.');
}

async function answerError(ctx: Context, error: unknown, { events }: Services): Promise<Refusal> {
  const refusal = refusalFor(error);
  const { status, reason, message, extras } = refusal;
  const event = extras.event ?? EVENT_BY_STATUS[status];
  if (event) {
    // Only the code: a rule's sentence may name a tile or a ship that the sender alone should know of.
    const detail = `${ctx.method} ${loggedUrl(ctx)}: ${status === 500 ? messageOf(error) : refusal.loggedReason}`;
    await events.note({ event, origin: ctx.state, matchId: ctx.state.matchId, detail });
  }
  if (extras.retryAfter !== undefined) ctx.set('Retry-After', String(extras.retryAfter));
  ctx.status = status;
  const { details, guest, retry } = extras;
  ctx.body = { error: message, reason, details, guest, retry } satisfies ErrorBody;
  return refusal;
}

/** Koa parses the address when it is first asked for, and then throws or finds no path. */
function requirePath(ctx: Context): void {
  try {
    if (ctx.path) return;
  } catch {
    // Refused below.
  }
  throw new Refusal(400, 'invalid-request', 'The address of the request is not valid.');
}

/** Turns whatever a request throws into a JSON answer, and logs one line for it. Headers are never logged. */
export function outcome(services: Services): Middleware {
  const { log, door } = services;
  return async (ctx, next) => {
    const started = performance.now();
    Object.assign(ctx.state, door.sourceOf(ctx));
    let reason: string | undefined;
    let err: unknown;
    try {
      requirePath(ctx);
      await next();
    } catch (error) {
      reason = (await answerError(ctx, error, services)).loggedReason;
      if (ctx.status >= 500) err = error;
    }
    const level = ctx.status >= 500 ? 'error' : 'info';
    if (!log.isLevelEnabled(level)) return;
    const { requestId: reqId, user, ip } = ctx.state;
    const req = { method: ctx.method, url: loggedUrl(ctx) };
    const res = { statusCode: ctx.status };
    const responseTime = Math.round((performance.now() - started) * 10) / 10;
    log[level]({ reqId, user: user?.id, ip, req, res, responseTime, reason, err }, 'request');
  };
}
