import { LRUCache } from 'lru-cache';
import { MINUTE, SECOND } from '../support/time.js';
import { Refusal } from './refusal.js';

const MAX_KEYS = 100_000;

/** So many tries a minute for each key, and then 429. */
export class RateLimit {
  // The cache times its entries by the monotonic clock, so setting the date neither ends a wait nor lengthens it.
  private readonly minutes = new LRUCache<string, { tries: number }>({
    maxSize: MAX_KEYS,
    sizeCalculation: () => 1,
    ttl: MINUTE,
  });

  constructor(private readonly perMinute: number) {}

  take(key: string): Promise<void> {
    const minute = this.minutes.get(key) ?? { tries: 0 };
    if (!this.minutes.has(key)) this.minutes.set(key, minute);
    if (++minute.tries <= this.perMinute) return Promise.resolve();
    const retryAfter = Math.max(1, Math.ceil(this.minutes.getRemainingTTL(key) / SECOND));
    const message = 'Too many tries. Wait a minute and try again.';
    return Promise.reject(new Refusal(429, 'too-many-tries', message, { retryAfter }));
  }

  /**
   * Counts only the tries that `isWrong`. Each is counted first and given back after, so that many sent
   * at once cannot all slip through.
   */
  async guess<T>(key: string, attempt: () => Promise<T>, isWrong: (error: unknown) => boolean): Promise<T> {
    await this.take(key);
    let wrong = false;
    try {
      return await attempt();
    } catch (error) {
      wrong = isWrong(error);
      throw error;
    } finally {
      const minute = this.minutes.get(key);
      if (minute && !wrong) minute.tries--;
    }
  }
}
