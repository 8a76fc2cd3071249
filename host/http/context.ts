import type { ParameterizedContext } from 'koa';
import type { User } from '../wire/index.js';

export interface Source {
  ip: string;
  requestId: string;
}

export interface Identity {
  user: User;
  /** The session that let the caller in, where the host keeps sessions itself. */
  sessionId?: string;
}

export type Caller = Source & Identity;

/** What is known of a request so far. */
export type RequestState = Source & Partial<Identity> & { matchId?: string };

export type Context = ParameterizedContext<RequestState>;
export type Middleware = (ctx: Context, next: () => Promise<unknown>) => Promise<void>;
