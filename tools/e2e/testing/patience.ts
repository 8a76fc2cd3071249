import type { Page } from 'playwright-core';
import type { Point } from '../../../scenes/stage/geometry.js';

/** Runs in the page, and uses no timer, which a test may have faked. */
async function outlastShields(over: Point | 'ok' | 'all'): Promise<void> {
  for (;;) {
    // The page notices a frame later that a control has only shifted.
    const look = document.body.getAnimations().find(({ id }) => id === 'look');
    if (look) await new Promise((resolve) => look.addEventListener('cancel', resolve));
    const shield =
      typeof over === 'string'
        ? document.querySelector(over === 'ok' ? '.shield[data-ok]' : '.shield')
        : document.elementFromPoint(over.x, over.y)?.closest('.shield');
    if (!shield) return;
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.body, { childList: true, subtree: true });
    });
  }
}

/** Resolves once the page would take a press at a point, an OK, or any press. */
export const unshielded = (page: Page, over: Point | 'ok' | 'all'): Promise<void> =>
  page.evaluate(outlastShields, over);

/** A locator's click waits for a shield by itself. This makes the bare mouse, finger and OK key do the same. */
export function pressPatiently(page: Page): void {
  const { mouse, touchscreen, keyboard } = page;
  const [click, down] = [mouse.click.bind(mouse), mouse.down.bind(mouse)];
  const tap = touchscreen.tap.bind(touchscreen);
  mouse.click = (x, y, options) => unshielded(page, { x, y }).then(() => click(x, y, options));
  mouse.down = (options) => unshielded(page, 'all').then(() => down(options));
  touchscreen.tap = (x, y) => unshielded(page, { x, y }).then(() => tap(x, y));
  for (const stroke of ['press', 'down'] as const) {
    const original = keyboard[stroke].bind(keyboard);
    keyboard[stroke] = async (key: string, options?: { delay?: number }) => {
      if (key === 'Enter' || key === 'Space') await unshielded(page, 'ok');
      await original(key, options);
    };
  }
}
