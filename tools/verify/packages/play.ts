import type { HostProcess } from '../../e2e/testing/host-process.js';
import { button, clickTarget, COUNT_CUES, dialogButton, startGame } from '../../e2e/testing/play.js';
import { Rig } from '../../e2e/testing/rig.js';

/** As a new family would: the printed link, a name, and a game of Dots against the computer to its end. */
export async function playAGame(host: HostProcess): Promise<void> {
  const rig = await Rig.start({ host });
  try {
    const [path] = await host.printed(/\/games\/setup\/[\w-]+/);
    const page = await rig.visit({ path, script: COUNT_CUES });
    await page.getByRole('textbox').fill('Vera');
    await Promise.all([page.waitForResponse('**/household/setup'), page.keyboard.press('Enter')]);
    await page.waitForURL((url) => !url.pathname.includes('/setup/'));
    await page.goto(`${host.origin}/games/dots`);
    await startGame(page, 'Computer');
    await clickTarget(page, '7,7');
    await page.locator('.comms-log .far').waitFor();
    await button(page, 'Resign').click();
    const [record] = await Promise.all([
      page.waitForResponse('**/api/records'),
      dialogButton(page, 'Resign').click(),
    ]);
    if (record.status() !== 201)
      throw new Error(`The host answered the game's record with ${record.status()}.`);
    await page.waitForFunction(() => Reflect.get(window, 'cues') > 0);
    const problems = await rig.leave();
    if (problems.length > 0) throw new Error(problems.join('\n'));
  } finally {
    await rig.browser.close();
  }
}
