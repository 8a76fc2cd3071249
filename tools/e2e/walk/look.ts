import type { Page } from 'playwright-core';
import { seriousViolations } from '../testing/axe.js';
import { SCREENS, type Language, type Rig, type Screen } from '../testing/rig.js';
import type { Family } from './family.js';
import type { Hand } from './hands.js';
import { inspect } from './inspect.js';
import type { Shot } from './sheet.js';
import type { Stop } from './stop.js';

export interface Walk {
  readonly rig: Rig;
  readonly family: Family;
  readonly language: Language;
}

export interface Seen {
  readonly shots: Shot[];
  readonly faults: string[];
}

/** axe-core is slow, so it sees the narrow and the wide layout once each, in a theme each. */
const AXE_SEES: Partial<Record<Screen, string>> = { smallPhone: 'light', laptop: 'dark' };

/** Long enough for a scene to notice its new size or theme, and draw. */
export const settle = (page: Page) => page.waitForTimeout(350);

export async function openFor({ rig, family, language }: Walk, stop: Stop, hand: Hand): Promise<Page> {
  const visit = { signedIn: family.admin.api, ...(await stop.visit?.(family)) };
  return rig.visit({ ...visit, language, screen: hand.screens[0], pad: hand.name === 'pad' });
}

/** Goes to a stop with one hand alone, and looks at it on each of that hand's screens, light and dark. */
export async function lookAt(walk: Walk, stop: Stop, hand: Hand): Promise<Seen> {
  const { shots, faults }: Seen = { shots: [], faults: [] };
  const page = await openFor(walk, stop, hand);
  try {
    await stop.arrive(page, hand);
    for (const screen of hand.screens) {
      await page.setViewportSize(SCREENS[screen].viewport);
      await settle(page);
      await stop.play?.(page, hand);
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        await settle(page);
        shots.push({ screen, jpeg: await page.screenshot({ type: 'jpeg', quality: 85, scale: 'css' }) });
        if (AXE_SEES[screen] === colorScheme) faults.push(...(await seriousViolations(page)));
      }
      faults.push(...(await inspect(page, hand.name)).map((fault) => `${screen}: ${fault}`));
    }
  } catch (error) {
    faults.push(`stuck, by ${hand.name}: ${String(error).split('\n', 3).join(' ')}`);
    shots.push({ screen: hand.screens[0], jpeg: await page.screenshot({ type: 'jpeg' }) });
  }
  return { shots, faults: [...new Set([...faults, ...(await walk.rig.leave())])] };
}
