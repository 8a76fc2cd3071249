import type { Page } from 'playwright-core';
import { target } from './play.js';

/** Runs in the page: every arcade run gets this seed, so that a test can follow it with the rules. */
export const fixedSeed = (seed: number): string => `
  const fillAtRandom = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (list) => (list instanceof Uint32Array ? list.fill(${seed}) : fillAtRandom(list));`;

/** Opens the page again with a clock that moves only by `page.clock.runFor`, so a slow machine misses no tick. */
export async function holdClock(page: Page): Promise<void> {
  await page.clock.install();
  await page.reload();
  await target(page, 'score').waitFor({ state: 'attached' });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
}

export const scoreOnScreen = async (page: Page): Promise<number> =>
  Number((await target(page, 'score').getAttribute('aria-label'))?.replace(/\D/g, ''));
