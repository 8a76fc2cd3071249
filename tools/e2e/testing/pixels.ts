import type { Locator, Page } from 'playwright-core';
import { range } from '../../../engine/core/lists.js';
import type { Rect } from '../../../scenes/stage/geometry.js';

const GREY_SIDE = 24;

/** Red, green, blue and alpha of what the screen itself shows in `clip`, scaled to a square of `side` pixels. */
export async function pixelsIn(page: Page, clip: Rect, side: number): Promise<number[]> {
  const shot = await page.screenshot({ clip });
  return page.evaluate(
    async ({ png, side }) => {
      const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await picture.decode();
      const pen = document.createElement('canvas').getContext('2d');
      pen?.drawImage(picture, 0, 0, side, side);
      return [...(pen?.getImageData(0, 0, side, side).data ?? [])];
    },
    { png: shot.toString('base64'), side },
  );
}

/** A small picture of the screen where an element lies, in greys from 0 to 255. */
export async function greysOf(locator: Locator): Promise<number[]> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${String(locator)} is not on screen.`);
  const pixels = await pixelsIn(locator.page(), box, GREY_SIDE);
  return range(GREY_SIDE ** 2).map((pixel) => {
    const [red = 0, green = 0, blue = 0] = pixels.slice(4 * pixel, 4 * pixel + 3);
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  });
}
