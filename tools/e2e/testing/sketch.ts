import type { Page } from 'playwright-core';
import type { Point } from '../../../scenes/stage/geometry.js';
import { enabledTarget, target } from './play.js';

/** Points given as shares of the paper's side, in the page's pixels. */
export async function onPaper(page: Page, ...shares: [number, number][]): Promise<Point[]> {
  await enabledTarget(page, 'paper');
  const box = await target(page, 'paper').boundingBox();
  if (!box) throw new Error('The paper is not on screen.');
  return shares.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height }));
}

/** Leaves the button down. */
export async function dragMouse(page: Page, points: readonly Point[]): Promise<void> {
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
}
