import { randomInt } from 'node:crypto';
import { Refusal } from '../http/refusal.js';
import { MINUTE, type Now } from '../support/time.js';
import { hashOf, newToken } from './tokens.js';

export const CODE_LIFE = 5 * MINUTE;
const DIGITS = 6;
const MAX_WAITING = 200;

export interface WaitingTv {
  readonly code: string;
  /** In running time. */
  readonly expiresAt: number;
  readonly userAgent: string;
  /** The TV's own session, if it already has members whom the new ones will join. */
  readonly sessionId?: string;
  /** Set by the approval. */
  members?: readonly [string, ...string[]];
}

/** The TVs that are showing a code. A restart forgets them, and each then shows a new one. */
export class TvCodes {
  private readonly byTokenHash = new Map<string, WaitingTv>();

  constructor(private readonly running: Now) {}

  open(device: Pick<WaitingTv, 'userAgent' | 'sessionId'>): WaitingTv & { token: string } {
    const taken = new Set(this.waiting().map(({ code }) => code));
    if (taken.size >= MAX_WAITING) {
      throw new Refusal(429, 'busy', 'Too many devices are waiting to sign in.', { retryAfter: 60 });
    }
    let code: string;
    do code = String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0');
    while (taken.has(code));
    const [token, tv] = [newToken(), { ...device, code, expiresAt: this.running() + CODE_LIFE }];
    this.byTokenHash.set(hashOf(token), tv);
    return { ...tv, token };
  }

  showing(code: string): WaitingTv {
    const tv = this.waiting().find((each) => each.code === code && !each.members);
    if (tv) return tv;
    throw new Refusal(404, 'code-unknown', 'No TV is showing that code.', { event: 'link.refused' });
  }

  /** Whom the holder of this token may sign in as, which it is told once; nobody until it is approved. */
  claim(token: string): WaitingTv['members'] {
    const tv = this.byTokenHash.get(hashOf(token));
    if (!tv || tv.expiresAt <= this.running())
      throw new Refusal(410, 'code-expired', 'This code no longer works.');
    if (tv.members) this.byTokenHash.delete(hashOf(token));
    return tv.members;
  }

  private waiting(): WaitingTv[] {
    for (const [hash, tv] of this.byTokenHash)
      if (tv.expiresAt <= this.running()) this.byTokenHash.delete(hash);
    return [...this.byTokenHash.values()];
  }
}
