import type { Page } from 'playwright-core';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };
export type PadButton = keyof typeof BUTTONS;

/** Runs in the page before its scripts: a standard gamepad in slot 1, which counts how often it is read. */
export const FAKE_PAD = `
  window.fakePad = {
    index: 1, id: 'Test pad', mapping: 'standard', connected: true, axes: [0.12, -0.08, 0, 0], reads: 0,
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
  };
  navigator.getGamepads = () => (fakePad.reads++, [null, fakePad, null, null]);
  // Resolves once the page has polled, however slow the machine is.
  window.setPadButton = (index, pressed) => new Promise((resolve) => {
    const reads = fakePad.reads;
    fakePad.buttons[index] = { pressed, value: Number(pressed) };
    const check = () => (fakePad.reads > reads ? resolve() : setTimeout(check));
    check();
  });`;

export const setPadButton = (page: Page, button: PadButton, pressed: boolean): Promise<unknown> =>
  page.evaluate(`setPadButton(${BUTTONS[button]}, ${pressed})`);

export async function pressPad(page: Page, ...buttons: PadButton[]): Promise<void> {
  for (const index of buttons.map((button) => BUTTONS[button])) {
    await page.evaluate(`setPadButton(${index}, true).then(() => setPadButton(${index}, false))`);
  }
}
