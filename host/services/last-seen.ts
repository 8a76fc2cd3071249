import { LRUCache } from 'lru-cache';
import { MINUTE, type Now } from '../support/time.js';

/** A match that is on screen is asked for every minute. */
export const UNSEEN_FOR = 2 * MINUTE;

const MOST = { max: 10_000 };

interface Look {
  /** A page asks whether or not anyone is in front of it. */
  readonly askedAt: number;
  /** Somebody opened the match, acted in it or touched its page. */
  readonly attendedAt: number;
}

/** When each member was last at each match, touched any page, and read a notice on one. */
export class LastSeen {
  private readonly looks = new LRUCache<string, Look>(MOST);
  private readonly touches = new LRUCache<string, number>(MOST);
  private readonly readings = new LRUCache<string, number>(MOST);

  constructor(private readonly now: Now) {}

  note(matchId: string, memberId: string, isByHand: boolean): void {
    const [last, askedAt] = [this.lookAt(matchId, memberId), this.now()];
    const isRepeat = last && !isByHand && Math.abs(askedAt - last.askedAt) < UNSEEN_FOR;
    this.looks.set(`${matchId} ${memberId}`, { askedAt, attendedAt: isRepeat ? last.attendedAt : askedAt });
  }

  noteTouch(memberId: string): void {
    this.touches.set(memberId, this.now());
  }

  noteRead(subject: string, memberId: string): void {
    this.readings.set(`${subject} ${memberId}`, this.now());
  }

  lookAt(matchId: string, memberId: string): Look | undefined {
    return this.looks.get(`${matchId} ${memberId}`);
  }

  touchedAt(memberId: string): number | undefined {
    return this.touches.get(memberId);
  }

  readAt(subject: string, memberId: string): number | undefined {
    return this.readings.get(`${subject} ${memberId}`);
  }
}
