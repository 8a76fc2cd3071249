import type { Browser } from 'playwright-core';
import { SCREENS, type Screen } from '../testing/rig.js';

export interface Shot {
  readonly screen: Screen;
  readonly jpeg: Buffer;
}

const STYLE = `
  body { margin: 0; display: flex; flex-wrap: wrap; gap: 8px; padding: 8px; background: #777; align-items: start }
  .upright { height: 590px }
  .wide { width: 490px }`;

function shapeOf(screen: Screen): string {
  const { width, height } = SCREENS[screen].viewport;
  return width < height ? 'upright' : 'wide';
}

/** All the shots of one stop on one picture. */
export async function writeSheet(browser: Browser, shots: readonly Shot[], path: string): Promise<void> {
  // Shots of one shape share their rows, which leaves no gaps.
  const pictures = ['upright', 'wide'].flatMap((shape) =>
    shots
      .filter(({ screen }) => shapeOf(screen) === shape)
      .map(({ jpeg }) => `<img class="${shape}" src="data:image/jpeg;base64,${jpeg.toString('base64')}">`),
  );
  const page = await browser.newPage({ viewport: { width: 2020, height: 600 } });
  await page.setContent(`<style>${STYLE}</style>${pictures.join('')}`);
  await page.screenshot({ path, fullPage: true, quality: 88 });
  await page.close();
}
