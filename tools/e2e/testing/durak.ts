import type { Page } from 'playwright-core';
import type { Point } from '../../../scenes/stage/geometry.js';
import { drawn } from './play.js';

/** Runs in the page: the middle of a lit place, else of a playable card, else of the button. */
function nextChoice(): Point | 'over' | false {
  if (document.querySelector('[data-phase="finished"]')) return 'over';
  const choice = ['table:', 'place', 'card:', 'take', 'done']
    .map((id) => document.querySelector(`[data-target^="${id}"][aria-disabled="false"]`))
    .find((element) => element !== null);
  if (!choice) return false;
  const { x, y, width, height } = choice.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps the first card that can be played, or else Take or Done, until the game is over. Others may move meanwhile. */
export async function tapToTheEnd(page: Page): Promise<void> {
  for (;;) {
    const next = await (
      await page.waitForFunction(nextChoice, undefined, { polling: 100, timeout: 0 })
    ).jsonValue();
    if (!next || next === 'over') return;
    await page.touchscreen.tap(next.x, next.y);
    await drawn(page);
  }
}
