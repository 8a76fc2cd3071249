import type { Page } from 'playwright-core';
import { holdClock } from './clock.js';
import { target } from './play.js';

/** Runs in the page: every arcade run gets this seed, so that a test can follow it with the rules. */
export const fixedSeed = (seed: number): string => `
  const fillAtRandom = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (list) => (list instanceof Uint32Array ? list.fill(${seed}) : fillAtRandom(list));`;

/** Holds the fake clock of a page, once its game is there. */
export async function holdGame(page: Page): Promise<void> {
  await target(page, 'score').waitFor({ state: 'attached' });
  await holdClock(page);
}

export const scoreOnScreen = async (page: Page): Promise<number> =>
  Number((await target(page, 'score').getAttribute('aria-label'))?.replace(/\D/g, ''));
