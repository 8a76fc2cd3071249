import type { Locator, Page } from 'playwright-core';
import { pressPad } from '../testing/fake-pad.js';
import { centreOn, steerTo } from '../testing/play.js';
import type { Screen } from '../testing/rig.js';

/** One way of playing, and the screens that are played that way. */
export interface Hand {
  readonly name: 'touch' | 'keys' | 'pad';
  readonly screens: readonly [Screen, ...Screen[]];
  press(element: Locator): Promise<void>;
  /** Does something in an arcade game: moves the net, or fires. */
  act(page: Page): Promise<void>;
}

const ARCADE_BUTTON = '[data-target^="rail-"], [data-target="fire"]';

async function tap(element: Locator): Promise<void> {
  // By position, since a board's targets let touches through to the canvas.
  await element.evaluate((found) => found.scrollIntoView({ block: 'center' }));
  const { x, y } = await centreOn(element);
  await element.page().touchscreen.tap(x, y);
}

const steering = (by: 'keys' | 'pad') => (element: Locator) => steerTo(element.page(), element, by);

export const HANDS: readonly Hand[] = [
  {
    name: 'touch',
    screens: ['smallPhone', 'phone', 'tablet', 'phoneSideways'],
    press: tap,
    act: (page) => tap(page.locator(ARCADE_BUTTON).last()),
  },
  {
    name: 'keys',
    screens: ['laptop'],
    press: steering('keys'),
    async act({ keyboard }) {
      for (const key of ['ArrowRight', 'Enter']) await keyboard.press(key);
    },
  },
  {
    name: 'pad',
    screens: ['tv', 'tv4k'],
    press: steering('pad'),
    act: (page) => pressPad(page, 'right', 'A'),
  },
];
