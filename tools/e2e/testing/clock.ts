import type { Page } from 'playwright-core';
import { MAX_CATCH_UP_MS } from '../../../engine/arcade/run-loop.js';

/** From now on a page's fake clock moves only when it is told to, so a slow machine misses no tick. */
export async function holdClock(page: Page): Promise<void> {
  // It runs on until the order arrives, and cannot be set back.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
}

/** Moves a held clock on in leaps, with a frame for each and none between. */
export async function leap(page: Page, milliseconds: number): Promise<void> {
  for (let left = milliseconds; left > 0; left -= MAX_CATCH_UP_MS)
    await page.clock.fastForward(Math.min(left, MAX_CATCH_UP_MS));
}
