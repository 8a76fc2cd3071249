import type { Page } from 'playwright-core';
import type { Visit } from '../testing/rig.js';
import type { Family } from './family.js';
import type { Hand } from './hands.js';

/** One thing to look at. */
export interface Stop {
  readonly name: string;
  /** It is laid out for a TV or a laptop, and not for a phone. */
  readonly isForBigScreens?: true;
  /** By default the admin opens the lobby. */
  readonly visit?: (family: Family) => Visit | Promise<Visit>;
  /** Gets there from the page that was opened. */
  readonly arrive: (page: Page, hand: Hand) => Promise<void>;
  /** Done anew on each screen, before it is looked at. */
  readonly play?: (page: Page, hand: Hand) => Promise<void>;
}

/** Presses each of these in turn, as it appears, and then waits for the last selector. */
export const through =
  (...selectors: string[]): Stop['arrive'] =>
  async (page, hand) => {
    for (const [step, selector] of selectors.entries()) {
      const element = page.locator(selector).filter({ visible: true }).first();
      await element.waitFor();
      if (step < selectors.length - 1) await hand.press(element);
    }
  };

/** A page that the admin opens, and what is pressed on it. */
export const page = (name: string, path: string, ...selectors: string[]): Stop => ({
  name,
  visit: () => ({ path: `/games/${path}` }),
  arrive: through(...selectors),
});

/** The same for a page that has to be brought about first. */
export const made = (
  name: string,
  pathOf: (family: Family) => Promise<string>,
  ...selectors: string[]
): Stop => ({
  name,
  visit: async (family) => ({ path: `/games/${await pathOf(family)}` }),
  arrive: through(...selectors),
});
