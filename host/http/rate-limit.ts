import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './refusal.js';

/** So many tries a minute for each key, and then 429. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(perMinute: number) {
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  async take(key: string): Promise<void> {
    try {
      await this.limiter.consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const retryAfter = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
      throw new Refusal(429, 'too-many-tries', 'Too many tries. Wait a minute and try again.', {
        retryAfter,
      });
    }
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
      if (!wrong) await this.limiter.reward(key);
    }
  }
}
