import type { ParameterizedContext } from 'koa';
import type { Me, User } from '../wire/index.js';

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
  /** Several members use the device, and its player has not just given a PIN. */
  unproved?: 'has-pin' | 'no-pin';
  /** Milliseconds until the device has lain untouched for too long, if it is one that locks. */
  locksIn?: number;
  /** Whether such a device has since locked itself, which ends its streams. */
  isIdle?: () => boolean;
  /** The other matches that a guest's browser holds links to. */
  otherMatches?: Me['otherMatches'];
  /** Milliseconds until a guest's link runs out. */
  expiresIn?: number;
}

export type Caller = Source & Identity;

/** What is known of a request so far. */
export type RequestState = Source & Partial<Identity> & { matchId?: string };

export type Context = ParameterizedContext<RequestState>;
export type Middleware = (ctx: Context, next: () => Promise<unknown>) => Promise<void>;
