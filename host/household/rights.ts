import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';

export function requireSelfOrAdmin({ user }: Caller, memberId: string): void {
  if (memberId !== user.id && user.role !== 'admin') {
    throw new Refusal(403, 'admins-only', 'Only an admin can do this for someone else.');
  }
}

/** A caller is identified only as a stream opens, so the streams of a changed session or guest link must end. */
export function endStreamsOf({ streams }: Services, sessionId: string | undefined): void {
  if (sessionId) streams.end(({ caller }) => caller.sessionId === sessionId);
}
