import { LRUCache } from 'lru-cache';
import type { Now } from '../support/time.js';

/** When each player last asked for, or acted in, each match. An open match page does so every minute. */
export class LastSeen {
  private readonly last = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly now: Now) {}

  note(matchId: string, memberId: string): void {
    this.last.set(`${matchId} ${memberId}`, this.now());
  }

  lastAt(matchId: string, memberId: string): number | undefined {
    return this.last.get(`${matchId} ${memberId}`);
  }
}
