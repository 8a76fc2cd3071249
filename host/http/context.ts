import type { ParameterizedContext } from 'koa';
import type { User } from '../wire/index.js';

export interface Source {
  ip: string;
  requestId: string;
}

export interface Identity {
  user: User;
  /** The session or guest link that let the caller in, where the host keeps sessions itself. */
  sessionId?: string;
  /** The device signed in by a code, so anyone in the room may be at it. */
  onTv?: boolean;
  /** When a guest's link runs out, in epoch milliseconds. */
  expiresAt?: number;
}

export type Caller = Source & Identity;

/** What is known of a request so far. */
export type RequestState = Source & Partial<Identity> & { matchId?: string };

export type Context = ParameterizedContext<RequestState>;
export type Middleware = (ctx: Context, next: () => Promise<unknown>) => Promise<void>;
