import type { Page } from 'playwright-core';
import { unshielded } from './patience.js';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };
export type PadButton = keyof typeof BUTTONS;

/** Runs in the page: the machine's own pads stay out of it, and Chromium does not poll for them. */
export const NO_PADS = 'Navigator.prototype.getGamepads = () => []';

/** Runs in the page before its scripts: a standard gamepad in slot 1, and the means to plug in more. */
export const FAKE_PAD = `{
  const pads = [null, null, null, null];
  let reads = 0;
  let inHand;
  navigator.getGamepads = () => (reads++, pads);
  // Resolves once the page has polled, however slow the machine is.
  const polled = () => new Promise((resolve) => {
    const before = reads;
    const check = () => (reads > before ? resolve() : setTimeout(check));
    check();
  });
  const plug = (index) => (inHand = pads[index] ??= {
    index, id: 'Test pad', mapping: 'standard', connected: true, axes: [0.12, -0.08, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
  });
  window.fakePad = plug(1);
  window.takePad = (slot) => (plug(slot), polled());
  window.unplugPad = (slot) => ((pads[slot] = null), polled());
  window.setPadButton = (index, pressed) => {
    inHand.buttons[index] = { pressed, value: Number(pressed) };
    return polled();
  };
}`;

/** Further presses are on the pad in this slot, which is plugged in if it was not. */
export const takePad = (page: Page, slot: number): Promise<unknown> => page.evaluate(`takePad(${slot})`);

export const unplugPad = (page: Page, slot: number): Promise<unknown> => page.evaluate(`unplugPad(${slot})`);

export async function pressPad(page: Page, ...buttons: PadButton[]): Promise<void> {
  for (const index of buttons.map((button) => BUTTONS[button])) {
    if (index === BUTTONS.A) await unshielded(page, 'ok');
    await page.evaluate(`setPadButton(${index}, true).then(() => setPadButton(${index}, false))`);
  }
}
