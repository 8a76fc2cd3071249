import { randomUUID } from 'node:crypto';
import type { Context, Identity, Middleware, Source } from '../http/context.js';
import type { Person } from '../wire/index.js';

/** One way of knowing who is asking. Nothing behind the door knows which it is. */
export interface FrontDoor {
  /** Runs before every request, for pages and files too. */
  guards: readonly Middleware[];
  sourceOf(ctx: Context): Source;
  /** Throws a 401 `Refusal` for a stranger. */
  identify(ctx: Context): Identity | Promise<Identity>;
  /** Where the door keeps the roster: the person as it knows them, or a `Refusal`. */
  findOpponent?(id: string): Promise<Person>;
  /** Forgets whatever has long been over. */
  sweep?(): Promise<void>;
  /** Lines to print once the host is listening. */
  greet?(lanUrl: string): Promise<string[]>;
}

export const socketSource = (ctx: Context): Source => ({
  ip: ctx.socket.remoteAddress?.replace(/^::ffff:/, '') ?? '',
  requestId: randomUUID(),
});
